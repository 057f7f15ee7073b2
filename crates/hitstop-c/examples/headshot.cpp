// A shot in 3D from C++, with an owning handle, exceptions, and a buffer that grows to fit.

#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "hitstop.h"

namespace {

using World = std::unique_ptr<HsWorld, decltype(&hs_world_free)>;

void check(HsStatus status) {
  if (status != HS_STATUS_OK) {
    std::string message(hs_last_error(nullptr, 0), '\0');
    hs_last_error(message.data(), message.size());
    throw std::runtime_error(message);
  }
}

template <typename T> T defaults(HsStatus (*init)(T *, size_t)) {
  T value;
  check(init(&value, sizeof value));
  return value;
}

World make_world() {
  HsSettings settings = defaults(hs_settings_init);
  settings.dimensions = 3;
  HsWorld *world;
  check(hs_world_new(&settings, &world));
  return {world, hs_world_free};
}

// The vector keeps its capacity, so a warm step does not allocate.
void step(HsWorld *world, std::vector<HsEvent> &events) {
  check(hs_step(world));
  size_t count = 0;
  HsStatus status = hs_events(world, events.data(), sizeof(HsEvent), events.size(), &count);
  events.resize(count);
  if (status == HS_STATUS_SHORT_BUFFER) {
    status = hs_events(world, events.data(), sizeof(HsEvent), events.size(), &count);
  }
  check(status);
}

enum Part : uint64_t { Body, Head };

} // namespace

int main() {
  World world = make_world();

  std::vector<HsBox> boxes(2, defaults(hs_box_init));
  boxes[Body].shape = hs_capsule({0, 0.3f, 0}, {0, 1.2f, 0}, 0.3f);
  boxes[Head].shape = hs_sphere({0, 1.7f, 0}, 0.15f);
  boxes[Head].multiplier = 3;
  boxes[Head].data = Head;

  HsActorDef soldier = defaults(hs_actor_def_init);
  soldier.health = 100;
  soldier.boxes = boxes.data();
  soldier.box_count = boxes.size();
  HsActorDefId kind;
  check(hs_define_actor(world.get(), &soldier, &kind));

  HsActorId shooter, target;
  check(hs_spawn(world.get(), kind, {0, 0, 0}, &shooter));
  check(hs_spawn(world.get(), kind, {0, 0, 40}, &target));

  HsHitbox shot = defaults(hs_hitbox_init);
  shot.shape = hs_ray({0, 1.7f, 0}, {0, 1.7f, 100});
  shot.damage = 20;
  check(hs_start_attack(world.get(), shooter, 1, &shot, nullptr));

  std::vector<HsEvent> events;
  step(world.get(), events);
  for (const HsEvent &event : events) {
    if (event.kind == HS_EVENT_KIND_HIT && event.victim == target) {
      std::cout << (event.box_data == Head ? "head" : "body") << " takes " << event.damage << '\n';
    }
  }
}
