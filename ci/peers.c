// Draws a sprite list from viewer/benches/speed/sprites.rs with one library, chosen by -DPIXMAN, -DSDL=2 or -DSDL=3.
// Usage: peer SCENE FRAMES. Prints each method's median time in ms, and fails if a pixel differs from rampcheck's.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

typedef struct { uint32_t width, height, pixels[]; } Sprite;
typedef struct { uint32_t sprite, x, y; } Draw;

static uint32_t width, height, sprite_count, draw_count, clear, *expected, *frame;
static Sprite **sprites;
static Draw *draws;
static void **prepared;
static int frames;

static int by_value(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

static void race(const char *name, void (*paint)(void)) {
    double *times = malloc(frames * sizeof *times);
    memset(frame, 0, 4ul * width * height);
    paint();
    for (int i = 0; i < frames; i++) {
        struct timespec start, end;
        clock_gettime(CLOCK_MONOTONIC, &start);
        paint();
        clock_gettime(CLOCK_MONOTONIC, &end);
        times[i] = (end.tv_sec - start.tv_sec) * 1e3 + (end.tv_nsec - start.tv_nsec) / 1e6;
    }
    for (uint32_t i = 0; i < width * height; i++) {
        if ((frame[i] & 0xffffff) != expected[i]) {
            fprintf(stderr, "%s: pixel (%u, %u) is %06x, not %06x\n", name, i % width, i / width, frame[i], expected[i]);
            exit(1);
        }
    }
    qsort(times, frames, sizeof *times, by_value);
    printf("%s %f\n", name, times[frames / 2]);
}

#ifdef PIXMAN
#include <pixman.h>

static pixman_image_t *target;

static void composite(void) {
    if (clear) pixman_fill(frame, width, 32, 0, 0, width, height, clear);
    for (Draw *d = draws; d < draws + draw_count; d++) {
        Sprite *s = sprites[d->sprite];
        pixman_image_composite32(PIXMAN_OP_OVER, prepared[d->sprite], NULL, target, 0, 0, 0, 0, d->x, d->y, s->width, s->height);
    }
}

static void run(void) {
    target = pixman_image_create_bits(PIXMAN_x8r8g8b8, width, height, frame, 4 * width);
    for (uint32_t i = 0; i < sprite_count; i++) {
        Sprite *s = sprites[i];
        prepared[i] = pixman_image_create_bits(PIXMAN_a8r8g8b8, s->width, s->height, s->pixels, 4 * s->width);
    }
    race("pixman", composite);
}
#else
#if SDL == 3
#include <SDL3/SDL.h>
#define NAME "sdl3"
#define surface_from(pixels, w, h, format) SDL_CreateSurfaceFrom(w, h, format, pixels, 4 * (w))
#define OPAQUE SDL_PIXELFORMAT_XRGB8888
#else
#include <SDL2/SDL.h>
#define NAME "sdl2"
#define surface_from(pixels, w, h, format) SDL_CreateRGBSurfaceWithFormatFrom(pixels, w, h, 32, 4 * (w), format)
#define OPAQUE SDL_PIXELFORMAT_RGB888
#define SDL_FillSurfaceRect SDL_FillRect
#define SDL_SetSurfaceColorKey SDL_SetColorKey
#define SDL_RenderTexture SDL_RenderCopyF
#define SDL_FlushRenderer SDL_RenderFlush
#endif

static SDL_Surface *target;
static SDL_Renderer *renderer;

static void render(void) {
    if (clear) SDL_FillSurfaceRect(target, NULL, clear);
    for (Draw *d = draws; d < draws + draw_count; d++) {
        SDL_FRect to = {d->x, d->y, sprites[d->sprite]->width, sprites[d->sprite]->height};
        SDL_RenderTexture(renderer, prepared[d->sprite], NULL, &to);
    }
    SDL_FlushRenderer(renderer);
}

static void blit(void) {
    if (clear) SDL_FillSurfaceRect(target, NULL, clear);
    for (Draw *d = draws; d < draws + draw_count; d++) {
        SDL_Rect to = {d->x, d->y, 0, 0};
        SDL_BlitSurface(prepared[d->sprite], NULL, target, &to);
    }
}

static void run(void) {
    target = surface_from(frame, width, height, OPAQUE);
    renderer = SDL_CreateSoftwareRenderer(target);
    for (uint32_t i = 0; i < sprite_count; i++) {
        Sprite *s = sprites[i];
        prepared[i] = SDL_CreateTextureFromSurface(renderer, surface_from(s->pixels, s->width, s->height, SDL_PIXELFORMAT_ARGB8888));
    }
    race(NAME "-textures", render);
    for (uint32_t i = 0; i < sprite_count; i++) {
        Sprite *s = sprites[i];
        prepared[i] = surface_from(s->pixels, s->width, s->height, OPAQUE);
        SDL_SetSurfaceColorKey(prepared[i], 1, 0);
        SDL_SetSurfaceRLE(prepared[i], 1);
    }
    race(NAME "-rle", blit);
}
#endif

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (!file || fseek(file, 0, SEEK_END)) return 2;
    uint32_t *word = mmap(NULL, ftell(file), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_POPULATE, fileno(file), 0);
    frames = atoi(argv[2]);
    width = *word++, height = *word++, sprite_count = *word++, draw_count = *word++, clear = *word++;
    expected = word;
    word += width * height;
    sprites = malloc(sprite_count * sizeof *sprites);
    for (uint32_t i = 0; i < sprite_count; i++) {
        sprites[i] = (Sprite *)word;
        word += 2 + word[0] * word[1];
    }
    draws = (Draw *)word;
    prepared = malloc(sprite_count * sizeof *prepared);
    frame = malloc(4ul * width * height);
    run();
}
