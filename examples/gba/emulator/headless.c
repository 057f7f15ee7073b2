// Runs a ROM in mGBA with no window: headless ROM SCREENSHOT.ppm < BUTTONS
//
// Each line of input holds the key bits, in decimal, that stay down until the ROM next logs a line, which
// is printed. When the input ends, the screen is saved.

#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <stdio.h>

enum { WIDTH = 240, HEIGHT = 160, MOST_SILENT_FRAMES = 3600 };

static struct mCore *core;
static color_t screen[WIDTH * HEIGHT];
static int silent_frames;
static bool finished;

static void press_next_keys(void) {
    unsigned keys;
    finished = scanf("%u", &keys) != 1;
    core->setKeys(core, finished ? 0 : keys);
    silent_frames = 0;
}

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format,
                   va_list arguments) {
    (void)logger;
    (void)level;
    if (category == mLogCategoryById("gba.debug") && !finished) {
        vprintf(format, arguments);
        putchar('\n');
        press_next_keys();
    }
}

static bool save_screen(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    fprintf(file, "P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
        fwrite(&screen[pixel], 3, 1, file);
    }
    return fclose(file) == 0;
}

int main(int count, char **arguments) {
    if (count != 3) {
        fputs("usage: headless ROM SCREENSHOT.ppm < BUTTONS\n", stderr);
        return 2;
    }
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
    core = mCoreFind(arguments[1]);
    if (!core || !core->init(core) || !mCoreLoadFile(core, arguments[1])) {
        fprintf(stderr, "%s cannot be loaded as a ROM\n", arguments[1]);
        return 1;
    }
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, screen, WIDTH);
    core->reset(core);

    press_next_keys();
    while (!finished) {
        core->runFrame(core);
        if (++silent_frames > MOST_SILENT_FRAMES) {
            fprintf(stderr, "the ROM logged nothing for %d frames\n", MOST_SILENT_FRAMES);
            return 1;
        }
    }
    if (!save_screen(arguments[2])) {
        perror(arguments[2]);
        return 1;
    }
    return 0;
}
