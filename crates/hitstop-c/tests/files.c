// Files of other tools' formats, from the disk and from bytes. Its arguments are scenarios that use such files.

#include "support.h"

typedef struct Entry {
  const char *path, *text;
} Entry;

// The context is a list of entries that ends with a null path.
static void read_entry(void *context, const char *path, HsRequest *request) {
  for (const Entry *entry = context; entry->path; entry++) {
    if (strcmp(entry->path, path) == 0) OK(hs_supply(request, (const uint8_t *)entry->text, strlen(entry->text)));
  }
}

// Stands for an archive that has the working directory as its folder `archive`.
static void read_archive(void *context, const char *path, HsRequest *request) {
  static uint8_t bytes[1 << 20];
  EXPECT(strncmp(path, "archive/", 8) == 0);
  FILE *file = fopen(path + 8, "rb");
  if (!file) return;
  OK(hs_supply(request, bytes, fread(bytes, 1, sizeof bytes, file)));
  EXPECT(feof(file) && fclose(file) == 0);
  ++*(int *)context;
}

// Of the definitions and the level together. It frees the file.
static uint64_t hash_of(HsFile *file) {
  HsWorld *world;
  HsLevelId level;
  uint64_t definitions;
  OK(hs_world_for_file(file, &world));
  OK(hs_load_file(world, file, NULL));
  OK(hs_add_level_file(world, file, &level));
  hs_file_free(file);
  OK(hs_definitions_hash(world, &definitions));
  uint64_t hash = definitions ^ checksum(world);
  hs_world_free(world);
  return hash;
}

static void bytes_give_what_the_disk_gives(const char *path) {
  char archived[1024];
  int reads = 0;
  HsFile *from_disk, *from_bytes;
  snprintf(archived, sizeof archived, "archive/%s", path);
  OK(hs_file_open(path, NULL, NULL, &from_disk));
  OK(hs_file_open(archived, read_archive, &reads, &from_bytes));
  EXPECT(reads >= 2 && hash_of(from_disk) == hash_of(from_bytes));
}

static void a_character_is_loaded_and_reloaded(void) {
  Entry entries[] = {
      {"chars/kfm.def", "[Files]\r\nanim = Art\\KFM.AIR\r\nst = lost.cns\r\n"},
      {"chars/art/kfm.air", "[Begin Action 200]\n0,0, 0,0, 7\n"},
      {NULL, NULL},
  };
  HsFile *file;
  HsWorld *world;
  HsMoveId first, second;
  char text[1024];
  size_t count;
  OK(hs_file_open("chars/kfm.def", read_entry, entries, &file));
  OK(hs_file_paths(file, text, sizeof text, &count));
  EXPECT(strstr(text, "chars/kfm.def\n") == text && strstr(text, "art/kfm.air\n"));
  OK(hs_file_notes(file, text, sizeof text, &count));
  EXPECT(strstr(text, "`lost.cns` left out"));

  OK(hs_world_new(NULL, &world));
  OK(hs_load_file(world, file, "kfm"));
  OK(hs_find(world, HS_NAME_MOVE, "kfm.200", &first));
  OK(hs_reload_file(world, file, "kfm"));
  OK(hs_find(world, HS_NAME_MOVE, "kfm.200", &second));
  EXPECT(first == second);
  FAILS(hs_load_file(world, NULL, NULL), NULL, "`file`");
  hs_file_free(file);
  hs_world_free(world);
}

static void mistakes_name_their_file(void) {
  Entry entries[] = {
      {"a.toml", "format = 1\nuse.b = 'maps/../b.tmx'"},
      {"empty.aseprite", ""},
      {NULL, NULL},
  };
  HsFile *file = NULL;
  FAILS(hs_file_open("a.toml", read_entry, entries, &file), FILE, "b.tmx: cannot read the file: it was not found");
  FAILS(hs_file_open("empty.aseprite", read_entry, entries, &file), FILE, "Aseprite header");
  FAILS(hs_file_open("a.png", read_entry, entries, &file), FILE, "not a format");
  FAILS(hs_file_open(NULL, NULL, NULL, &file), NULL, "`path`");
  FAILS(hs_supply(NULL, NULL, 0), NULL, "`request`");
  EXPECT(file == NULL);
  hs_file_free(NULL);
}

static void a_level_is_known_again_in_another_world(void) {
  const char *room = "format = 1\nhistory = 5\nterrain = [{ circle = [99, 0, 1] }]\n"
                     "tilemaps = [{ tile = 8, rows = ['#'] }]\nactors = [{ name = 'a \"door\"', in_level = true }]";
  static uint8_t bytes[4096];
  char text[256];
  size_t length, count;
  uint32_t history;
  HsWorld *first, *second;
  HsSnapshot *snapshot;
  HsLevelId level, restored;
  HsActorId door, found;
  OK(hs_world_new(NULL, &first));
  OK(hs_load(first, room, "room.toml"));
  OK(hs_history(first, &history));
  EXPECT(history == 5);
  OK(hs_add_level(first, room, "room.toml", &level));
  OK(hs_level_actor(first, level, "a \"door\"", &door));
  OK(hs_snapshot_new(&snapshot));
  OK(hs_save(first, snapshot));
  OK(hs_snapshot_to_bytes(snapshot, bytes, sizeof bytes, &length));
  OK(hs_save_level(first, level, text, sizeof text, &count));

  OK(hs_world_new(NULL, &second));
  OK(hs_load(second, room, "room.toml"));
  OK(hs_restore_bytes(second, bytes, length));
  FAILS(hs_remove_level(second, level), STALE, "hs_restore_level");
  OK(hs_restore_level(second, text, &restored));
  OK(hs_level_actor(second, level, "a \"door\"", &found));
  EXPECT(restored == level && found == door);
  OK(hs_remove_level(second, level));
  OK(hs_remove_level(first, level));
  EXPECT(checksum(first) == checksum(second));

  // Games store this text, so it must be read by every later release.
  OK(hs_restore_level(second, "[1,[4294967296],[],[[\"gate\",4294967303]]]", &restored));
  OK(hs_level_actor(second, restored, "gate", &found));
  EXPECT(found == 4294967303u);
  FAILS(hs_restore_level(second, "[1,[", &restored), SNAPSHOT, "not that of a saved level");
  FAILS(hs_restore_level(second, "[2,[],[],[]]", &restored), SNAPSHOT, "later release");
  hs_snapshot_free(snapshot);
  hs_world_free(first);
  hs_world_free(second);
}

int main(int count, char **arguments) {
  EXPECT(count > 1);
  for (int at = 1; at < count; at++) bytes_give_what_the_disk_gives(arguments[at]);
  a_character_is_loaded_and_reloaded();
  mistakes_name_their_file();
  a_level_is_known_again_in_another_world();
  return 0;
}
