// The half of the adapter that runs in the browser.
/* global Phaser */
/* exported boot */

/**
 * @typedef {{ zooms: number[], tile: string, nudge: number, isoPicking: boolean }} Settings
 * @typedef {{ size: number[], corner: number[], zoom: number }} View
 * @typedef {{ do: "hello" }
 *   | { do: "start", levels: number[][] }
 *   | { do: "frame", background: string } & View
 *   | { do: "pick", at: number[] } & View} Asked
 */

const WIDTH = 64;
const HEIGHT = 32;

class Adapter extends Phaser.Scene {
  /** @type {Phaser.Tilemaps.TilemapLayer | undefined} */
  layer;

  /** @param {Settings} settings */
  constructor(settings) {
    super();
    this.settings = settings;
  }

  /**
   * @param {Asked} request
   * @returns {{ png?: string, [key: string]: unknown }}
   */
  answer(request) {
    switch (request.do) {
      case "hello":
        return {
          tile: [WIDTH, HEIGHT],
          size: [16, 16],
          zooms: this.settings.zooms,
          can: ["pick", "background"],
        };
      case "start":
        this.layTiles(request.levels[0].length, request.levels.length);
        return {};
      case "frame":
        this.cameras.main.setBackgroundColor(`#${request.background}`);
        this.paint(request);
        return { png: this.game.canvas.toDataURL().split(",")[1] };
      case "pick":
        this.paint(request);
        return { cell: this.pick(request.at[0] + 0.5, request.at[1] + 0.5) };
      default:
        return { error: `unknown request: ${JSON.stringify(request)}` };
    }
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  layTiles(width, height) {
    this.layer?.tilemap.destroy();
    const orientation = Phaser.Tilemaps.Orientation.ISOMETRIC;
    const shape = { width, height, tileWidth: WIDTH, tileHeight: HEIGHT, orientation };
    const map = new Phaser.Tilemaps.Tilemap(this, new Phaser.Tilemaps.MapData(shape));
    const tileset = map.addTilesetImage("tile") ?? [];
    // Phaser places a tile by the corner of its box, and rampcheck by its centre.
    this.layer = map.createBlankLayer("land", tileset, -WIDTH / 2, -HEIGHT / 2) ?? undefined;
    this.layer?.fill(0);
  }

  /** @param {View} view */
  paint({ size: [width, height], corner: [left, top], zoom }) {
    this.scale.resize(width, height);
    const camera = this.cameras.main;
    camera.setSize(width, height);
    camera.setZoom(zoom / 100);
    // Zoom about the corner, and not the middle.
    camera.setOrigin(0, 0);
    camera.setScroll(left + this.settings.nudge, top + this.settings.nudge);
    this.game.step(0, 0);
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {number[] | null}
   */
  pick(column, row) {
    const { x, y } = this.cameras.main.getWorldPoint(column, row);
    const tile = this.settings.isoPicking
      ? this.layer?.getIsoTileAtWorldXY(x, y)
      : this.layer?.getTileAtWorldXY(x, y);
    return tile ? [tile.x, tile.y] : null;
  }
}

/**
 * Starts Phaser, and stops its loop so that it paints only when asked.
 * @param {Settings} settings
 * @returns {Promise<Adapter>}
 */
async function boot(settings) {
  const image = new Image();
  image.src = settings.tile;
  await image.decode();
  const scene = new Adapter(settings);
  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    pixelArt: true,
    audio: { noAudio: true },
    scene,
  });
  await new Promise((resolve) => game.events.once(Phaser.Core.Events.POST_RENDER, resolve));
  game.loop.stop();
  game.textures.addImage("tile", image);
  return scene;
}
