# Ends a process group and removes the folder $1, when told to or when rampcheck is gone.
# Standard input is a pipe from rampcheck: the group's number, and later an empty line for "now".
trap '' HUP INT TERM

descendants() {
  for child in $(pgrep -P "$1"); do
    echo "$child"
    descendants "$child"
  done
}

if read -r group; then
  # The program's own input has just closed too, so it gets a moment to leave by itself.
  read -r _ || sleep 1
  if kill -s 0 -- "-$group"; then
    # Some, such as browsers, have left the group, and are known only by their parents.
    strays=$(for member in $(pgrep -g "$group"); do descendants "$member"; done)
    # The first signal lets a display server or a browser remove its own files.
    kill -s TERM -- "-$group" $strays
    sleep 0.1
    kill -s KILL -- "-$group" $strays
  fi
fi
rm -rf -- "$1"
