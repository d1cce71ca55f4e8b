// Draws a sprite list from viewer/benches/speed/sprites.rs with one library, on one thread.
// The library is chosen by -DPIXMAN, -DSDL=2 or -DSDL=3.
//
// Usage: peer SCENE FRAMES
// Prints each method's median time in ms, and fails if a pixel differs from rampcheck's.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

typedef struct {
    uint32_t width;
    uint32_t height;
    uint32_t sprite_count;
    uint32_t draw_count;
    // The colour to clear to, or 0 if the sprites cover the whole frame.
    uint32_t background;
} Header;

typedef struct {
    uint32_t width;
    uint32_t height;
    uint32_t pixels[];
} Sprite;

typedef struct {
    uint32_t sprite;
    uint32_t x;
    uint32_t y;
} Draw;

static Header scene;
static uint32_t *expected;
static Sprite **sprites;
static Draw *draws;
// The library's own object for each sprite.
static void **prepared;
static uint32_t *frame;
static int frames;

static int by_value(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void check_pixels(const char *method) {
    for (uint32_t i = 0; i < scene.width * scene.height; i++) {
        uint32_t actual = frame[i] & 0xffffff;
        if (actual != expected[i]) {
            fprintf(stderr, "%s: pixel (%u, %u) is %06x, not %06x\n", method, i % scene.width,
                    i / scene.width, actual, expected[i]);
            exit(1);
        }
    }
}

static void race(const char *method, void (*paint)(void)) {
    memset(frame, 0, sizeof *frame * scene.width * scene.height);
    // A library may finish preparing its sprites in its first frame, so that one is not timed.
    paint();
    double *times = malloc(frames * sizeof *times);
    for (int i = 0; i < frames; i++) {
        double start = milliseconds();
        paint();
        times[i] = milliseconds() - start;
    }
    check_pixels(method);
    qsort(times, frames, sizeof *times, by_value);
    printf("%s %f\n", method, times[frames / 2]);
    free(times);
}

#ifdef PIXMAN
#include <pixman.h>

static pixman_image_t *target;

static void composite(void) {
    if (scene.background) {
        pixman_fill(frame, scene.width, 32, 0, 0, scene.width, scene.height, scene.background);
    }
    for (Draw *draw = draws; draw < draws + scene.draw_count; draw++) {
        Sprite *sprite = sprites[draw->sprite];
        pixman_image_composite32(PIXMAN_OP_OVER, prepared[draw->sprite], NULL, target, 0, 0, 0, 0,
                                 draw->x, draw->y, sprite->width, sprite->height);
    }
}

static void run(void) {
    target = pixman_image_create_bits(PIXMAN_x8r8g8b8, scene.width, scene.height, frame,
                                      4 * scene.width);
    for (uint32_t i = 0; i < scene.sprite_count; i++) {
        Sprite *sprite = sprites[i];
        prepared[i] = pixman_image_create_bits(PIXMAN_a8r8g8b8, sprite->width, sprite->height,
                                               sprite->pixels, 4 * sprite->width);
    }
    race("pixman", composite);
}
#else
// The code below uses SDL 3's names.
#if SDL == 3
#include <SDL3/SDL.h>
#define NAME "sdl3"
#define OPAQUE SDL_PIXELFORMAT_XRGB8888
#else
#include <SDL2/SDL.h>
#define NAME "sdl2"
#define OPAQUE SDL_PIXELFORMAT_RGB888
#define SDL_CreateSurfaceFrom(width, height, format, pixels, pitch) \
    SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, pitch, format)
#define SDL_FillSurfaceRect SDL_FillRect
#define SDL_SetSurfaceColorKey SDL_SetColorKey
#define SDL_RenderTexture SDL_RenderCopyF
#define SDL_FlushRenderer SDL_RenderFlush
#endif

static SDL_Surface *target;
static SDL_Renderer *renderer;

static SDL_Surface *surface_of(Sprite *sprite, uint32_t format) {
    return SDL_CreateSurfaceFrom(sprite->width, sprite->height, format, sprite->pixels,
                                 4 * sprite->width);
}

static void clear(void) {
    if (scene.background) {
        SDL_FillSurfaceRect(target, NULL, scene.background);
    }
}

static void render(void) {
    clear();
    for (Draw *draw = draws; draw < draws + scene.draw_count; draw++) {
        Sprite *sprite = sprites[draw->sprite];
        SDL_FRect to = {draw->x, draw->y, sprite->width, sprite->height};
        SDL_RenderTexture(renderer, prepared[draw->sprite], NULL, &to);
    }
    SDL_FlushRenderer(renderer);
}

static void blit(void) {
    clear();
    for (Draw *draw = draws; draw < draws + scene.draw_count; draw++) {
        SDL_Rect to = {draw->x, draw->y, 0, 0};
        SDL_BlitSurface(prepared[draw->sprite], NULL, target, &to);
    }
}

static void run(void) {
    target = SDL_CreateSurfaceFrom(scene.width, scene.height, OPAQUE, frame, 4 * scene.width);
    renderer = SDL_CreateSoftwareRenderer(target);
    for (uint32_t i = 0; i < scene.sprite_count; i++) {
        SDL_Surface *surface = surface_of(sprites[i], SDL_PIXELFORMAT_ARGB8888);
        prepared[i] = SDL_CreateTextureFromSurface(renderer, surface);
    }
    race(NAME "-textures", render);

    for (uint32_t i = 0; i < scene.sprite_count; i++) {
        prepared[i] = surface_of(sprites[i], OPAQUE);
        SDL_SetSurfaceColorKey(prepared[i], 1, 0);
        SDL_SetSurfaceRLE(prepared[i], 1);
    }
    race(NAME "-rle", blit);
}
#endif

static void read_scene(uint32_t *words) {
    scene = *(Header *)words;
    words += sizeof scene / sizeof *words;
    expected = words;
    words += scene.width * scene.height;
    sprites = malloc(scene.sprite_count * sizeof *sprites);
    for (uint32_t i = 0; i < scene.sprite_count; i++) {
        Sprite *sprite = (Sprite *)words;
        sprites[i] = sprite;
        words = sprite->pixels + sprite->width * sprite->height;
    }
    draws = (Draw *)words;
}

int main(int argc, char **argv) {
    if (argc != 3 || atoi(argv[2]) < 1) {
        fprintf(stderr, "usage: peer SCENE FRAMES\n");
        return 2;
    }
    frames = atoi(argv[2]);
    FILE *file = fopen(argv[1], "rb");
    void *words = MAP_FAILED;
    if (file && fseek(file, 0, SEEK_END) == 0) {
        int flags = MAP_PRIVATE | MAP_POPULATE;
        words = mmap(NULL, ftell(file), PROT_READ | PROT_WRITE, flags, fileno(file), 0);
    }
    if (words == MAP_FAILED) {
        perror(argv[1]);
        return 2;
    }
    read_scene(words);
    prepared = malloc(scene.sprite_count * sizeof *prepared);
    frame = malloc(sizeof *frame * scene.width * scene.height);
    run();
}
