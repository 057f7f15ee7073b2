// Generated from crates/hitstop-c by `cargo run --manifest-path bindings/generate/Cargo.toml`.

using System;
using System.Runtime.InteropServices;

namespace Hitstop
{
    internal static unsafe partial class Native
    {
        internal const uint None = 4294967295;
        internal const ulong AnyLayer = 18446744073709551615;
        internal const ulong AnyTag = 18446744073709551615;
        internal const uint Version = 2;

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_settings_init(Settings* settings, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_world_new(Settings* settings, out WorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern void hs_world_free(IntPtr world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_tick(WorldHandle world, ulong* tick);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_explain(WorldHandle world, [MarshalAs(UnmanagedType.U1)] bool explain);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_history(WorldHandle world, uint* ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_actor_status(WorldHandle world, ActorId actor, ActorStatus* status, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_spawn_init(Spawn* spawn, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_spawn(WorldHandle world, ActorDefId definition, Vec at, ActorId* actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_spawn_with(WorldHandle world, ActorDefId definition, Spawn* spawn, ActorId* actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_reset(WorldHandle world, ActorId actor, Spawn* spawn);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_contains(WorldHandle world, ActorId actor, byte* contains);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_actors(WorldHandle world, ActorId* actors, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_remove(WorldHandle world, ActorId actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_definition(WorldHandle world, ActorId actor, ActorDefId definition);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_data(WorldHandle world, ActorId actor, ulong data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_overrides_init(Overrides* overrides, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_play(WorldHandle world, ActorId actor, MoveId moveId, AttackId* attack);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_stop(WorldHandle world, ActorId actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_frame(WorldHandle world, ActorId actor, uint frame);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_restart_own_attack(WorldHandle world, ActorId actor, AttackId* attack);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_clear_hitboxes(WorldHandle world, AttackId attack);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_clear_log(WorldHandle world, AttackId attack);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_is_running(WorldHandle world, AttackId attack, byte* running);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_end_attack(WorldHandle world, AttackId attack);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_start_attack(WorldHandle world, ActorId actor, uint ticks, Hitbox* hitbox, AttackId* attack);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_strike(WorldHandle world, ActorId attacker, ActorId victim, Hitbox* hitbox, AttackId* attack);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_add_hitbox(WorldHandle world, AttackId attack, Hitbox* hitbox);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_overrides(WorldHandle world, AttackId attack, Overrides* overrides);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_hitbox_init(Hitbox* hitbox, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_box_init(RawBox* item, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_speed(WorldHandle world, ActorId actor, float speed);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_time_scale(WorldHandle world, ActorId actor, float timeScale);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_world_time_scale(WorldHandle world, float timeScale);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_world_time_scale(WorldHandle world, float* timeScale);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_positions(WorldHandle world, ActorId* actors, Vec* positions, nuint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_velocities(WorldHandle world, ActorId* actors, Vec* velocities, nuint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_rotations(WorldHandle world, ActorId* actors, Rotation* rotations, nuint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_actor_def_init(ActorDef* definition, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_move_init(Move* definition, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_define_actor(WorldHandle world, ActorDef* definition, ActorDefId* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_define_move(WorldHandle world, Move* definition, MoveId* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_reserve_move(WorldHandle world, MoveId* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_redefine_actor(WorldHandle world, ActorDefId id, ActorDef* definition);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_redefine_move(WorldHandle world, MoveId id, Move* definition);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_boxes(WorldHandle world, PlacedBox* boxes, nuint size, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_level_shapes(WorldHandle world, PlacedBox* boxes, nuint size, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_outline(Shape* shape, ushort segments, Vec* points, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_wireframe(Shape* shape, ushort segments, Vec* points, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_world_for_file(CombatFileHandle file, out WorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_load_file(WorldHandle world, CombatFileHandle file, byte[] prefix);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_reload_file(WorldHandle world, CombatFileHandle file, byte[] prefix);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_world_for(byte[] text, byte[] path, out WorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_load(WorldHandle world, byte[] text, byte[] path);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_load_as(WorldHandle world, byte[] text, byte[] path, byte[] prefix);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_reload(WorldHandle world, byte[] text, byte[] path);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_reload_as(WorldHandle world, byte[] text, byte[] path, byte[] prefix);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_find(WorldHandle world, Name kind, byte[] name, ulong* value);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_name_of(WorldHandle world, Name kind, ulong value, byte* buffer, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_grab_init(Grab* grab, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_holder(WorldHandle world, ActorId actor, ActorId* holder);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_holding(WorldHandle world, ActorId actor, ActorId* victim);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_release(WorldHandle world, ActorId actor, Vec velocity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_world_bone(WorldHandle world, ActorId actor, uint bone, WorldPose* pose);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_interpolate(WorldHandle world, ActorId actor, float alpha, WorldPose* pose);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_interpolate_bone(WorldHandle world, ActorId actor, uint bone, float alpha, WorldPose* pose);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_move_time(WorldHandle world, ActorId actor, float alpha, float* time);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_pin_init(Pin* pin, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_owner(WorldHandle world, ActorId actor, ActorId owner);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_team(WorldHandle world, ActorId actor, uint team);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_pin(WorldHandle world, ActorId actor, ActorId parent, [MarshalAs(UnmanagedType.U1)] bool ownLife);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_pin_with(WorldHandle world, ActorId actor, ActorId parent, Pin* pin);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_unpin(WorldHandle world, ActorId actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_add_terrain(WorldHandle world, Shape* shape, [MarshalAs(UnmanagedType.U1)] bool oneWay, ulong data, TerrainId* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_remove_terrain(WorldHandle world, TerrainId id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_add_tile_map(WorldHandle world, Tile* tiles, uint columns, uint rows, Vec at, float tile, ulong data, TileMapId* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_remove_tile_map(WorldHandle world, TileMapId id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_tile(WorldHandle world, TileMapId id, uint column, uint row, Tile tile);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_add_level(WorldHandle world, byte[] text, byte[] path, LevelId* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_add_level_file(WorldHandle world, CombatFileHandle file, LevelId* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_load_level(WorldHandle world, byte[] text, byte[] path);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_remove_level(WorldHandle world, LevelId level);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_save_level(WorldHandle world, LevelId level, byte* buffer, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_restore_level(WorldHandle world, byte[] text, LevelId* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_level_actor(WorldHandle world, LevelId level, byte[] name, ActorId* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_level_terrain(WorldHandle world, LevelId level, TerrainId* terrain, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_level_tile_maps(WorldHandle world, LevelId level, TileMapId* tileMaps, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_health(WorldHandle world, ActorId actor, float health);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_revive(WorldHandle world, ActorId actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_frozen(WorldHandle world, ActorId actor, uint ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_invulnerable(WorldHandle world, ActorId actor, uint ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_mercy(WorldHandle world, ActorId actor, uint ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_guards(WorldHandle world, ActorId actor, ulong tags);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_ignores(WorldHandle world, ActorId actor, ulong tags);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_switch(WorldHandle world, ActorId actor, uint switchNumber, [MarshalAs(UnmanagedType.U1)] bool on);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_touching_ticks(WorldHandle world, ActorId actor, ActorId other, ulong* ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_tri_mesh_init(TriMesh* mesh, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_add_mesh(WorldHandle world, TriMesh* mesh, TerrainId* id);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_meter_init(Meter* meter, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_meter(WorldHandle world, ActorId actor, uint meter, float* value, byte* found);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_meters(WorldHandle world, ActorId actor, MeterValue* meters, nuint size, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_meter(WorldHandle world, ActorId actor, uint meter, float value);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_mover_init(Mover* mover, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_mover(WorldHandle world, ActorId actor, Mover* mover);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_surfaces(WorldHandle world, ActorId actor, Surfaces* surfaces, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_move_by(WorldHandle world, ActorId actor, Vec travel, Surfaces* met, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_drop_through(WorldHandle world, ActorId actor);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_has_room(WorldHandle world, ActorId actor, Mover* mover, byte* room);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_file_open(byte[] path, Read read, void* context, out CombatFileHandle file);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_supply(void* request, byte* bytes, nuint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern void hs_file_free(IntPtr file);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_file_notes(CombatFileHandle file, byte* buffer, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_file_paths(CombatFileHandle file, byte* buffer, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_position(WorldHandle world, ActorId actor, Vec position);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_teleport(WorldHandle world, ActorId actor, Vec position);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_velocity(WorldHandle world, ActorId actor, Vec velocity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_facing(WorldHandle world, ActorId actor, Facing facing);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_rotation(WorldHandle world, ActorId actor, Rotation rotation);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_scale(WorldHandle world, ActorId actor, float scale);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_bones(WorldHandle world, ActorId actor, Pose* poses, nuint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_bone(WorldHandle world, ActorId actor, uint bone, Pose pose);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_props_json(WorldHandle world, uint props, byte* buffer, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_actor_def_props(WorldHandle world, ActorDefId definition, uint* props);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_move_props(WorldHandle world, MoveId moveId, uint* props);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_filter_init(Filter* filter, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_cast_ray(WorldHandle world, Vec from, Vec to, Filter* filter, QueryHit* hit, nuint size, byte* found);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_cast_ray_all(WorldHandle world, Vec from, Vec to, Filter* filter, QueryHit* hits, nuint size, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_cast_shape(WorldHandle world, Shape* shape, Vec travel, Filter* filter, QueryHit* hit, nuint size, byte* found);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_cast_shape_all(WorldHandle world, Shape* shape, Vec travel, Filter* filter, QueryHit* hits, nuint size, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_overlap(WorldHandle world, Shape* shape, Filter* filter, QueryHit* hits, nuint size, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_nearest(WorldHandle world, Vec point, float within, Filter* filter, QueryHit* hit, nuint size, byte* found);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_prepare_queries(WorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_why_missed(WorldHandle world, AttackId attack, ActorId victim, Reason* reason, float* gap);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_reaction_init(Reaction* reaction, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_record(WorldHandle world, uint bytes);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_recording(WorldHandle world, byte* bytes, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Shape hs_rect(float x1, float y1, float x2, float y2);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Shape hs_circle(float x, float y, float radius);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Shape hs_cuboid(Vec a, Vec b);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Shape hs_sphere(Vec center, float radius);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Shape hs_capsule(Vec a, Vec b, float radius);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Shape hs_ray(Vec from, Vec to);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Shape hs_cone(Vec tip, Vec baseCenter, float radius);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Shape hs_prism(Shape outline, float minZ, float maxZ);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_hull_parts(Vec* points, nuint pointCount, Shape* parts, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_snapshot_new(out SnapshotHandle snapshot);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern void hs_snapshot_free(IntPtr snapshot);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_save(WorldHandle world, SnapshotHandle snapshot);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_restore(WorldHandle world, SnapshotHandle snapshot);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_snapshot_to_bytes(SnapshotHandle snapshot, byte* bytes, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_restore_bytes(WorldHandle world, byte* bytes, nuint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_diff(WorldHandle world, SnapshotHandle snapshot, byte* buffer, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_checksum(WorldHandle world, ulong* checksum);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_definitions_hash(WorldHandle world, ulong* hash);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern nuint hs_last_error(byte* buffer, nuint capacity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_step(WorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_events(WorldHandle world, Event* events, nuint size, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_detect(WorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_contacts(WorldHandle world, Contact* contacts, nuint size, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_retain_contacts(WorldHandle world, byte* keep, nuint count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_resolve(WorldHandle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_outcomes(WorldHandle world, Event* outcomes, nuint size, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_amend(WorldHandle world, nuint index, Event* amended);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_is_stunned(WorldHandle world, ActorId actor, byte* stunned);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_is_in_hitstun(WorldHandle world, ActorId actor, byte* inHitstun);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_stunned_ticks(WorldHandle world, ActorId actor, uint* ticks, byte* found);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_set_stunned(WorldHandle world, ActorId actor, uint ticks);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_combo(WorldHandle world, ActorId actor, uint* hits);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_cue_init(Cue* cue, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_cue_spawn_init(CueSpawn* spawn, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_window_init(RawWindow* window, nuint size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_try_play(WorldHandle world, ActorId actor, MoveId moveId, Reason* refusal, AttackId* attack);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_try_play_buffered(WorldHandle world, ActorId actor, MoveId moveId, uint ticks, Reason* refusal, AttackId* attack);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_can_play(WorldHandle world, ActorId actor, MoveId moveId, Reason* refusal);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_is_open(WorldHandle world, ActorId actor, ulong data, byte* open);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status hs_open_windows(WorldHandle world, ActorId actor, OpenWindow* windows, nuint size, nuint capacity, nuint* count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern uint hs_version();
    }
}
