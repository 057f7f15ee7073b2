// Generated from crates/hitstop-c by `cargo run --manifest-path bindings/generate/Cargo.toml`.

namespace Hitstop
{
    public sealed unsafe partial class World
    {
        /// <summary>The number of steps so far.</summary>
        public ulong Tick()
        {
            ulong result;
            Native.Check(Native.hs_tick(handle, &result));
            return result;
        }

        /// <summary>Has steps give an event, with the reason, for each miss.</summary>
        public void SetExplain(bool explain)
        {
            Native.Check(Native.hs_set_explain(handle, explain));
        }

        /// <summary>The most ticks by which a hitbox from code, or a query, can rewind.</summary>
        public uint History()
        {
            uint result;
            Native.Check(Native.hs_history(handle, &result));
            return result;
        }

        /// <summary>Reads an actor.</summary>
        public ActorStatus ActorStatus(ActorId actor)
        {
            ActorStatus result;
            Native.Check(Native.hs_actor_status(handle, actor, &result, (nuint)sizeof(ActorStatus)));
            return result;
        }

        /// <summary>Adds an actor at a position. Its boxes are live in the next step.</summary>
        public ActorId Spawn(ActorDefId definition, Vec at)
        {
            ActorId result;
            Native.Check(Native.hs_spawn(handle, definition, at, &result));
            return result;
        }

        /// <summary>Adds an actor, with more said about how it starts.</summary>
        public ActorId SpawnWith(ActorDefId definition, Spawn spawn)
        {
            ActorId result;
            Native.Check(Native.hs_spawn_with(handle, definition, &spawn, &result));
            return result;
        }

        /// <summary>Starts a pooled actor again under the same id.</summary>
        public void Reset(ActorId actor, Spawn spawn)
        {
            Native.Check(Native.hs_reset(handle, actor, &spawn));
        }

        /// <summary>Whether the actor is in the world.</summary>
        public bool Contains(ActorId actor)
        {
            byte result;
            Native.Check(Native.hs_contains(handle, actor, &result));
            return result != 0;
        }

        private readonly Buffers<ActorId> actors = new Buffers<ActorId>();

        /// <summary>Gives the id of every actor.</summary>
        public Items<ActorId> Actors()
        {
            Buffer<ActorId> buffer = actors.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (ActorId* first = buffer.Items) status = Native.hs_actors(handle, first, (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<ActorId>(buffer, (int)count);
        }

        /// <summary>Removes an actor, and all that is pinned to it.</summary>
        public void Remove(ActorId actor)
        {
            Native.Check(Native.hs_remove(handle, actor));
        }

        /// <summary>Makes it another kind of actor. It keeps its pose, bones, health, team, move and logs.</summary>
        public void SetDefinition(ActorId actor, ActorDefId definition)
        {
            Native.Check(Native.hs_set_definition(handle, actor, definition));
        }

        /// <summary>Sets the game's own number for it.</summary>
        public void SetData(ActorId actor, ulong data)
        {
            Native.Check(Native.hs_set_data(handle, actor, data));
        }

        /// <summary>Ends any move that it was playing, and starts a new attack.</summary>
        public AttackId Play(ActorId actor, MoveId moveId)
        {
            AttackId result;
            Native.Check(Native.hs_play(handle, actor, moveId, &result));
            return result;
        }

        /// <summary>Ends any move that it is playing, with no <c>next</c>.</summary>
        public void Stop(ActorId actor)
        {
            Native.Check(Native.hs_stop(handle, actor));
        }

        /// <summary>Has the next step play another frame. The hitboxes of frames that are skipped still strike, and their cues fire.</summary>
        public void SetFrame(ActorId actor, uint frame)
        {
            Native.Check(Native.hs_set_frame(handle, actor, frame));
        }

        /// <summary>Starts the attack of its own hitboxes afresh.</summary>
        public AttackId RestartOwnAttack(ActorId actor)
        {
            AttackId result;
            Native.Check(Native.hs_restart_own_attack(handle, actor, &result));
            return result;
        }

        /// <summary>Takes away the hitboxes that were added to an attack from code. Its log stays.</summary>
        public void ClearHitboxes(AttackId attack)
        {
            Native.Check(Native.hs_clear_hitboxes(handle, attack));
        }

        /// <summary>Has an attack forget whom it has struck.</summary>
        public void ClearLog(AttackId attack)
        {
            Native.Check(Native.hs_clear_log(handle, attack));
        }

        /// <summary>Whether an attack has not yet ended.</summary>
        public bool IsRunning(AttackId attack)
        {
            byte result;
            Native.Check(Native.hs_is_running(handle, attack, &result));
            return result != 0;
        }

        /// <summary>Ends an attack now.</summary>
        public void EndAttack(AttackId attack)
        {
            Native.Check(Native.hs_end_attack(handle, attack));
        }

        /// <summary>Starts an attack of one hitbox, in the actor's space, for <c>ticks</c> steps. Those steps are the hitbox's frames, counted from 1.</summary>
        public AttackId StartAttack(ActorId actor, uint ticks, Hitbox hitbox)
        {
            AttackId result;
            Native.Check(Native.hs_start_attack(handle, actor, ticks, &hitbox, &result));
            return result;
        }

        /// <summary>Makes a contact with no geometry, as poison or a scripted blow needs. The next step resolves it like any other, but shields and walls do not count. The hitbox needs no shape.</summary>
        public AttackId Strike(ActorId attacker, ActorId victim, Hitbox hitbox)
        {
            AttackId result;
            Native.Check(Native.hs_strike(handle, attacker, victim, &hitbox, &result));
            return result;
        }

        /// <summary>Adds a hitbox to a running attack. Its frames are those of the move, or the steps of an attack from code, counted from its start. The attack of an actor's own hitboxes has no frames.</summary>
        public void AddHitbox(AttackId attack, Hitbox hitbox)
        {
            Native.Check(Native.hs_add_hitbox(handle, attack, &hitbox));
        }

        /// <summary>Gives a running attack its own values.</summary>
        public void SetOverrides(AttackId attack, Overrides overrides)
        {
            Native.Check(Native.hs_set_overrides(handle, attack, &overrides));
        }

        /// <summary>Sets its attack speed, from 0 to 64: the frames of its moves that pass in one tick. A fast move skips no hitbox, cue or root motion.</summary>
        public void SetSpeed(ActorId actor, float speed)
        {
            Native.Check(Native.hs_set_speed(handle, actor, speed));
        }

        /// <summary>Slows or hastens its life, from 0 to 64: its moves, travel, gravity, friction and timers, but not its hitstop.</summary>
        public void SetTimeScale(ActorId actor, float timeScale)
        {
            Native.Check(Native.hs_set_time_scale(handle, actor, timeScale));
        }

        /// <summary>Slows or hastens every life, and hitstop too, from 0 to 64. At 0.5, data made for 60 Hz plays at 120 Hz.</summary>
        public void SetWorldTimeScale(float timeScale)
        {
            Native.Check(Native.hs_set_world_time_scale(handle, timeScale));
        }

        /// <summary>The ticks that pass in one step.</summary>
        public float WorldTimeScale()
        {
            float result;
            Native.Check(Native.hs_world_time_scale(handle, &result));
            return result;
        }

        /// <summary>Gives the id of a move that <c>RedefineMove</c> will define, so that definitions can refer to each other in circles, as moves that cancel into each other do. Until then it is an empty move of one frame.</summary>
        public MoveId ReserveMove()
        {
            MoveId result;
            Native.Check(Native.hs_reserve_move(handle, &result));
            return result;
        }

        private readonly Buffers<PlacedBox> boxes = new Buffers<PlacedBox>();

        /// <summary>Gives every box of every actor.</summary>
        public Items<PlacedBox> Boxes()
        {
            Buffer<PlacedBox> buffer = boxes.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (PlacedBox* first = buffer.Items) status = Native.hs_boxes(handle, first, (nuint)sizeof(PlacedBox), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<PlacedBox>(buffer, (int)count);
        }

        private readonly Buffers<PlacedBox> levelShapes = new Buffers<PlacedBox>();

        /// <summary>Gives the terrain and the tiles. Hazards have the role of hitboxes, and each triangle of a mesh is a flat hull.</summary>
        public Items<PlacedBox> LevelShapes()
        {
            Buffer<PlacedBox> buffer = levelShapes.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (PlacedBox* first = buffer.Items) status = Native.hs_level_shapes(handle, first, (nuint)sizeof(PlacedBox), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<PlacedBox>(buffer, (int)count);
        }

        /// <summary>Defines the moves and actors of a file. With a <c>prefix</c> they are named <c>prefix.name</c>, so that two characters can each have a jab.</summary>
        public void LoadFile(CombatFile file, string prefix = "")
        {
            Native.Check(Native.hs_load_file(handle, file.Handle, Native.Encode(prefix, nameof(prefix))));
        }

        /// <summary>A hot reload: as <c>LoadFile</c>, but a move or an actor whose name is known is replaced under the same id. So those that are in play change at once.</summary>
        public void ReloadFile(CombatFile file, string prefix = "")
        {
            Native.Check(Native.hs_reload_file(handle, file.Handle, Native.Encode(prefix, nameof(prefix))));
        }

        /// <summary>Defines the moves and actors of a TOML text. A name that was loaded before then gives the new one. Messages call it <c>path</c>, and any <c>use</c> in it is relative to that.</summary>
        public void Load(string text, string path)
        {
            Native.Check(Native.hs_load(handle, Native.Encode(text, nameof(text)), Native.Encode(path, nameof(path))));
        }

        /// <summary>As <c>Load</c>, with moves and actors named <c>prefix.name</c>, so that two characters can each have a jab.</summary>
        public void LoadAs(string text, string path, string prefix)
        {
            Native.Check(Native.hs_load_as(handle, Native.Encode(text, nameof(text)), Native.Encode(path, nameof(path)), Native.Encode(prefix, nameof(prefix))));
        }

        /// <summary>A hot reload: as <c>Load</c>, but a move or an actor whose name is known is replaced under the same id. So those that are in play change at once.</summary>
        public void Reload(string text, string path)
        {
            Native.Check(Native.hs_reload(handle, Native.Encode(text, nameof(text)), Native.Encode(path, nameof(path))));
        }

        /// <summary>As <c>Reload</c>, for a text that was loaded with <c>LoadAs</c>.</summary>
        public void ReloadAs(string text, string path, string prefix)
        {
            Native.Check(Native.hs_reload_as(handle, Native.Encode(text, nameof(text)), Native.Encode(path, nameof(path)), Native.Encode(prefix, nameof(prefix))));
        }

        /// <summary>The inverse of <c>Find</c>, for all but a switch. The text is empty if there is no such name. Of a mask with several bits, it names the lowest.</summary>
        public string NameOf(Name kind, ulong value)
        {
            var text = new byte[256];
            nuint count = 0;
            Status status;
            do
            {
                fixed (byte* first = text) status = Native.hs_name_of(handle, kind, value, first, (nuint)text.Length, &count);
            }
            while (Native.Grow(status, ref text, count));
            return Native.Decode(text, count);
        }

        /// <summary>The actor that holds its life, if one does.</summary>
        public ActorId Holder(ActorId actor)
        {
            ActorId result;
            Native.Check(Native.hs_holder(handle, actor, &result));
            return result;
        }

        /// <summary>The actor that it holds, if there is one.</summary>
        public ActorId Holding(ActorId actor)
        {
            ActorId result;
            Native.Check(Native.hs_holding(handle, actor, &result));
            return result;
        }

        /// <summary>Has it let go of any actor that it holds, with a velocity in its own space: a throw. The hold ends in the next step, before anything moves.</summary>
        public void Release(ActorId actor, Vec velocity)
        {
            Native.Check(Native.hs_release(handle, actor, velocity));
        }

        /// <summary>Where one of its bones is in the world: a muzzle, or the tip of a blade.</summary>
        public WorldPose WorldBone(ActorId actor, uint bone)
        {
            WorldPose result;
            Native.Check(Native.hs_world_bone(handle, actor, bone, &result));
            return result;
        }

        /// <summary>Where to draw it, a share <c>alpha</c> of the way from the step before the last (0) to the last (1). Spawns, teleports and changes of facing are not blended.</summary>
        public WorldPose Interpolate(ActorId actor, float alpha)
        {
            WorldPose result;
            Native.Check(Native.hs_interpolate(handle, actor, alpha, &result));
            return result;
        }

        /// <summary>As <c>Interpolate</c>, for one of its bones.</summary>
        public WorldPose InterpolateBone(ActorId actor, uint bone, float alpha)
        {
            WorldPose result;
            Native.Check(Native.hs_interpolate_bone(handle, actor, bone, alpha, &result));
            return result;
        }

        /// <summary>The time in the move that is shown, for an animation to follow: its frame, and the fraction toward the next. With no move it is 0. <c>alpha</c> is as for <c>Interpolate</c>.</summary>
        public float MoveTime(ActorId actor, float alpha)
        {
            float result;
            Native.Check(Native.hs_move_time(handle, actor, alpha, &result));
            return result;
        }

        /// <summary>Gives it to another, as when a shot is reflected, or with no id to nobody.</summary>
        public void SetOwner(ActorId actor, ActorId owner)
        {
            Native.Check(Native.hs_set_owner(handle, actor, owner));
        }

        /// <summary>Puts it on a team. With <c>World.None</c> it follows its parent's or owner's.</summary>
        public void SetTeam(ActorId actor, uint team)
        {
            Native.Check(Native.hs_set_team(handle, actor, team));
        }

        /// <summary>Pins it to a parent, where it stands.</summary>
        public void Pin(ActorId actor, ActorId parent, bool ownLife)
        {
            Native.Check(Native.hs_pin(handle, actor, parent, ownLife));
        }

        /// <summary>Pins it with more said about how: to a bone, or at a given pose.</summary>
        public void PinWith(ActorId actor, ActorId parent, Pin pin)
        {
            Native.Check(Native.hs_pin_with(handle, actor, parent, &pin));
        }

        /// <summary>Frees it from any parent, where it stands.</summary>
        public void Unpin(ActorId actor)
        {
            Native.Check(Native.hs_unpin(handle, actor));
        }

        /// <summary>Adds a wall, floor or slope, whose shape is in world space. <c>data</c> is the game's own number for it.</summary>
        public TerrainId AddTerrain(Shape shape, bool oneWay, ulong data)
        {
            TerrainId result;
            Native.Check(Native.hs_add_terrain(handle, &shape, oneWay, data, &result));
            return result;
        }

        /// <summary>Removes a piece of terrain.</summary>
        public void RemoveTerrain(TerrainId id)
        {
            Native.Check(Native.hs_remove_terrain(handle, id));
        }

        /// <summary>Removes a tile map.</summary>
        public void RemoveTileMap(TileMapId id)
        {
            Native.Check(Native.hs_remove_tile_map(handle, id));
        }

        /// <summary>Changes the tile in a column from the left and a row from the top.</summary>
        public void SetTile(TileMapId id, uint column, uint row, Tile tile)
        {
            Native.Check(Native.hs_set_tile(handle, id, column, row, tile));
        }

        /// <summary>Adds the terrain, tile maps and <c>inLevel</c> actors of a TOML text, beside any that are there. If it has such actors, <c>Load</c> must define them first. To reload it, or to go on to the next room, give its id to <c>RemoveLevel</c>.</summary>
        public LevelId AddLevel(string text, string path)
        {
            LevelId result;
            Native.Check(Native.hs_add_level(handle, Native.Encode(text, nameof(text)), Native.Encode(path, nameof(path)), &result));
            return result;
        }

        /// <summary>As <c>AddLevel</c>, for a file. If it has <c>inLevel</c> actors, <c>LoadFile</c> must define them first, with no prefix.</summary>
        public LevelId AddLevelFile(CombatFile file)
        {
            LevelId result;
            Native.Check(Native.hs_add_level_file(handle, file.Handle, &result));
            return result;
        }

        /// <summary>As <c>AddLevel</c>, for terrain and tile maps that stay. It spawns no actor.</summary>
        public void LoadLevel(string text, string path)
        {
            Native.Check(Native.hs_load_level(handle, Native.Encode(text, nameof(text)), Native.Encode(path, nameof(path))));
        }

        /// <summary>Removes a level's terrain, tile maps and actors. Those that are already gone are passed over.</summary>
        public void RemoveLevel(LevelId level)
        {
            Native.Check(Native.hs_remove_level(handle, level));
        }

        /// <summary>Gives text that says which pieces are a level's, to store beside a snapshot's bytes in a saved game. A snapshot has the pieces, but not how they are grouped.</summary>
        public string SaveLevel(LevelId level)
        {
            var text = new byte[256];
            nuint count = 0;
            Status status;
            do
            {
                fixed (byte* first = text) status = Native.hs_save_level(handle, level, first, (nuint)text.Length, &count);
            }
            while (Native.Grow(status, ref text, count));
            return Native.Decode(text, count);
        }

        /// <summary>Takes the text of <c>SaveLevel</c>, and gives the id that the level had, which this world then knows. It adds no piece: those come with the snapshot.</summary>
        public LevelId RestoreLevel(string text)
        {
            LevelId result;
            Native.Check(Native.hs_restore_level(handle, Native.Encode(text, nameof(text)), &result));
            return result;
        }

        /// <summary>Finds an actor that a level spawned, by its name.</summary>
        public ActorId LevelActor(LevelId level, string name)
        {
            ActorId result;
            Native.Check(Native.hs_level_actor(handle, level, Native.Encode(name, nameof(name)), &result));
            return result;
        }

        private readonly Buffers<TerrainId> levelTerrain = new Buffers<TerrainId>();

        /// <summary>Lists the terrain that a level added, in the order of its text. With no level it lists all that the world has, such as what came with a saved game.</summary>
        public Items<TerrainId> LevelTerrain(LevelId level)
        {
            Buffer<TerrainId> buffer = levelTerrain.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (TerrainId* first = buffer.Items) status = Native.hs_level_terrain(handle, level, first, (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<TerrainId>(buffer, (int)count);
        }

        private readonly Buffers<TileMapId> levelTileMaps = new Buffers<TileMapId>();

        /// <summary>As <c>LevelTerrain</c>, for tile maps.</summary>
        public Items<TileMapId> LevelTileMaps(LevelId level)
        {
            Buffer<TileMapId> buffer = levelTileMaps.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (TileMapId* first = buffer.Items) status = Native.hs_level_tile_maps(handle, level, first, (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<TileMapId>(buffer, (int)count);
        }

        /// <summary>Sets the health of its life. At 0 or below it is dead, and above 0 alive.</summary>
        public void SetHealth(ActorId actor, float health)
        {
            Native.Check(Native.hs_set_health(handle, actor, health));
        }

        /// <summary>Gives its life the health that its definition has.</summary>
        public void Revive(ActorId actor)
        {
            Native.Check(Native.hs_revive(handle, actor));
        }

        /// <summary>Freezes its life for the next <c>ticks</c> steps.</summary>
        public void SetFrozen(ActorId actor, uint ticks)
        {
            Native.Check(Native.hs_set_frozen(handle, actor, ticks));
        }

        /// <summary>Makes its life invulnerable for the next <c>ticks</c> steps.</summary>
        public void SetInvulnerable(ActorId actor, uint ticks)
        {
            Native.Check(Native.hs_set_invulnerable(handle, actor, ticks));
        }

        /// <summary>Sets the ticks of mercy that its life has left.</summary>
        public void SetMercy(ActorId actor, uint ticks)
        {
            Native.Check(Native.hs_set_mercy(handle, actor, ticks));
        }

        /// <summary>Sets the tags that it blocks.</summary>
        public void SetGuards(ActorId actor, ulong tags)
        {
            Native.Check(Native.hs_set_guards(handle, actor, tags));
        }

        /// <summary>Sets the tags that pass through it.</summary>
        public void SetIgnores(ActorId actor, ulong tags)
        {
            Native.Check(Native.hs_set_ignores(handle, actor, tags));
        }

        /// <summary>Turns on or off all its boxes that have this switch.</summary>
        public void SetSwitch(ActorId actor, uint switchNumber, bool on)
        {
            Native.Check(Native.hs_set_switch(handle, actor, switchNumber, on));
        }

        /// <summary>For how many steps a sensor of <c>actor</c> has been touching the life of <c>other</c>.</summary>
        public ulong TouchingTicks(ActorId actor, ActorId other)
        {
            ulong result;
            Native.Check(Native.hs_touching_ticks(handle, actor, other, &result));
            return result;
        }

        /// <summary>The value of one of its life's meters, if the life has that one.</summary>
        public float? Meter(ActorId actor, uint meter)
        {
            float result;
            byte found;
            Native.Check(Native.hs_meter(handle, actor, meter, &result, &found));
            return found != 0 ? result : (float?)null;
        }

        private readonly Buffers<MeterValue> meters = new Buffers<MeterValue>();

        /// <summary>Gives its life's meters, in order of number.</summary>
        public Items<MeterValue> Meters(ActorId actor)
        {
            Buffer<MeterValue> buffer = meters.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (MeterValue* first = buffer.Items) status = Native.hs_meters(handle, actor, first, (nuint)sizeof(MeterValue), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<MeterValue>(buffer, (int)count);
        }

        /// <summary>Sets one of its life's meters, within that meter's range. It does not delay the regain, and gives no event.</summary>
        public void SetMeter(ActorId actor, uint meter, float value)
        {
            Native.Check(Native.hs_set_meter(handle, actor, meter, value));
        }

        /// <summary>Gives one actor its own values as a mover. With null, it is no longer one.</summary>
        public void SetMover(ActorId actor, Mover? mover = null)
        {
            Mover given = mover.GetValueOrDefault();
            Native.Check(Native.hs_set_mover(handle, actor, mover.HasValue ? &given : null));
        }

        /// <summary>Reads what a mover touched when it last moved.</summary>
        public Surfaces Surfaces(ActorId actor)
        {
            Surfaces result;
            Native.Check(Native.hs_surfaces(handle, actor, &result, (nuint)sizeof(Surfaces)));
            return result;
        }

        /// <summary>Moves a mover now, sliding along what it meets, and says what that was.</summary>
        public Surfaces MoveBy(ActorId actor, Vec travel)
        {
            Surfaces result;
            Native.Check(Native.hs_move_by(handle, actor, travel, &result, (nuint)sizeof(Surfaces)));
            return result;
        }

        /// <summary>Has a mover fall through any one-way platform that it stands on.</summary>
        public void DropThrough(ActorId actor)
        {
            Native.Check(Native.hs_drop_through(handle, actor));
        }

        /// <summary>Whether a mover would be clear of every wall if it had these values.</summary>
        public bool HasRoom(ActorId actor, Mover mover)
        {
            byte result;
            Native.Check(Native.hs_has_room(handle, actor, &mover, &result));
            return result != 0;
        }

        /// <summary>Has it travel to a position during the next step, so that sweeps cover the way. Unless <c>sweep</c> is set, a change of more than twice the last tick's is a jump.</summary>
        public void SetPosition(ActorId actor, Vec position)
        {
            Native.Check(Native.hs_set_position(handle, actor, position));
        }

        /// <summary>Has it jump to a position. Nothing sweeps across the jump.</summary>
        public void Teleport(ActorId actor, Vec position)
        {
            Native.Check(Native.hs_teleport(handle, actor, position));
        }

        /// <summary>Sets what is added to its position on each tick.</summary>
        public void SetVelocity(ActorId actor, Vec velocity)
        {
            Native.Check(Native.hs_set_velocity(handle, actor, velocity));
        }

        /// <summary>Mirrors its local x, or stops doing so.</summary>
        public void SetFacing(ActorId actor, Facing facing)
        {
            Native.Check(Native.hs_set_facing(handle, actor, facing));
        }

        /// <summary>Has it turn during the next step, the short way.</summary>
        public void SetRotation(ActorId actor, Rotation rotation)
        {
            Native.Check(Native.hs_set_rotation(handle, actor, rotation));
        }

        /// <summary>Scales its boxes, its bones and all that is pinned to it.</summary>
        public void SetScale(ActorId actor, float scale)
        {
            Native.Check(Native.hs_set_scale(handle, actor, scale));
        }

        /// <summary>Poses one bone, in the actor's space. While a move that has keys for the bone plays, those overrule this pose.</summary>
        public void SetBone(ActorId actor, uint bone, Pose pose)
        {
            Native.Check(Native.hs_set_bone(handle, actor, bone, pose));
        }

        /// <summary>The table of <c>props</c> from a file that has this number, as JSON text. It is empty if there is no such table. Numbers run from 1 with no gap, and a reload changes none, so each table needs to be read only once.</summary>
        public string PropsJson(uint props)
        {
            var text = new byte[256];
            nuint count = 0;
            Status status;
            do
            {
                fixed (byte* first = text) status = Native.hs_props_json(handle, props, first, (nuint)text.Length, &count);
            }
            while (Native.Grow(status, ref text, count));
            return Native.Decode(text, count);
        }

        /// <summary>The number of the properties of a kind of actor, or 0.</summary>
        public uint ActorDefProps(ActorDefId definition)
        {
            uint result;
            Native.Check(Native.hs_actor_def_props(handle, definition, &result));
            return result;
        }

        /// <summary>The number of the properties of a move, or 0.</summary>
        public uint MoveProps(MoveId moveId)
        {
            uint result;
            Native.Check(Native.hs_move_props(handle, moveId, &result));
            return result;
        }

        /// <summary>Finds the first thing on the way from one point to another.</summary>
        public QueryHit? CastRay(Vec from, Vec to, Filter? filter = null)
        {
            Filter given = filter.GetValueOrDefault();
            QueryHit result;
            byte found;
            Native.Check(Native.hs_cast_ray(handle, from, to, filter.HasValue ? &given : null, &result, (nuint)sizeof(QueryHit), &found));
            return found != 0 ? result : (QueryHit?)null;
        }

        private readonly Buffers<QueryHit> castRayAll = new Buffers<QueryHit>();

        /// <summary>Gives every box on the way from one point to another, nearest first, up to any wall.</summary>
        public Items<QueryHit> CastRayAll(Vec from, Vec to, Filter? filter = null)
        {
            Filter given = filter.GetValueOrDefault();
            Buffer<QueryHit> buffer = castRayAll.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (QueryHit* first = buffer.Items) status = Native.hs_cast_ray_all(handle, from, to, filter.HasValue ? &given : null, first, (nuint)sizeof(QueryHit), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<QueryHit>(buffer, (int)count);
        }

        /// <summary>Finds the first thing that a shape in world space meets as it travels.</summary>
        public QueryHit? CastShape(Shape shape, Vec travel, Filter? filter = null)
        {
            Filter given = filter.GetValueOrDefault();
            QueryHit result;
            byte found;
            Native.Check(Native.hs_cast_shape(handle, &shape, travel, filter.HasValue ? &given : null, &result, (nuint)sizeof(QueryHit), &found));
            return found != 0 ? result : (QueryHit?)null;
        }

        private readonly Buffers<QueryHit> castShapeAll = new Buffers<QueryHit>();

        /// <summary>Gives every box that a shape in world space meets as it travels, nearest first, up to any wall.</summary>
        public Items<QueryHit> CastShapeAll(Shape shape, Vec travel, Filter? filter = null)
        {
            Filter given = filter.GetValueOrDefault();
            Buffer<QueryHit> buffer = castShapeAll.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (QueryHit* first = buffer.Items) status = Native.hs_cast_shape_all(handle, &shape, travel, filter.HasValue ? &given : null, first, (nuint)sizeof(QueryHit), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<QueryHit>(buffer, (int)count);
        }

        private readonly Buffers<QueryHit> overlap = new Buffers<QueryHit>();

        /// <summary>Gives what a shape in world space touches, nearest to its centre first.</summary>
        public Items<QueryHit> Overlap(Shape shape, Filter? filter = null)
        {
            Filter given = filter.GetValueOrDefault();
            Buffer<QueryHit> buffer = overlap.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (QueryHit* first = buffer.Items) status = Native.hs_overlap(handle, &shape, filter.HasValue ? &given : null, first, (nuint)sizeof(QueryHit), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<QueryHit>(buffer, (int)count);
        }

        /// <summary>Finds the thing that is nearest to a point, if any is within a distance.</summary>
        public QueryHit? Nearest(Vec point, float within, Filter? filter = null)
        {
            Filter given = filter.GetValueOrDefault();
            QueryHit result;
            byte found;
            Native.Check(Native.hs_nearest(handle, point, within, filter.HasValue ? &given : null, &result, (nuint)sizeof(QueryHit), &found));
            return found != 0 ? result : (QueryHit?)null;
        }

        /// <summary>Indexes the actors, so that many queries in a crowd are quick until the next step.</summary>
        public void PrepareQueries()
        {
            Native.Check(Native.hs_prepare_queries(handle));
        }

        /// <summary>Has the world keep its latest ticks, in a ring of about this many bytes: at most 48 MiB. With 0 it stops, and forgets them. It changes no result, but steps then allocate.</summary>
        public void Record(uint bytes)
        {
            Native.Check(Native.hs_record(handle, bytes));
        }

        /// <summary>Copies all of a world's state into a snapshot.</summary>
        public void Save(Snapshot snapshot)
        {
            Native.Check(Native.hs_save(handle, snapshot.Handle));
        }

        /// <summary>Puts the world back as it was saved. The snapshot may be of another with the same definitions.</summary>
        public void Restore(Snapshot snapshot)
        {
            Native.Check(Native.hs_restore(handle, snapshot.Handle));
        }

        /// <summary>Says in which actor and field the world first differs from a snapshot. The text is empty if in none.</summary>
        public string Diff(Snapshot snapshot)
        {
            var text = new byte[256];
            nuint count = 0;
            Status status;
            do
            {
                fixed (byte* first = text) status = Native.hs_diff(handle, snapshot.Handle, first, (nuint)text.Length, &count);
            }
            while (Native.Grow(status, ref text, count));
            return Native.Decode(text, count);
        }

        /// <summary>A hash of all state, for peers to compare between steps.</summary>
        public ulong Checksum()
        {
            ulong result;
            Native.Check(Native.hs_checksum(handle, &result));
            return result;
        }

        /// <summary>A hash of the settings and definitions, for peers to compare once.</summary>
        public ulong DefinitionsHash()
        {
            ulong result;
            Native.Check(Native.hs_definitions_hash(handle, &result));
            return result;
        }

        private readonly Buffers<Event> step = new Buffers<Event>();

        /// <summary>Plays one tick, or what is left of one that is under way. Its events say what happened.</summary>
        public Items<Event> Step()
        {
            Native.Check(Native.hs_step(handle));
            Buffer<Event> buffer = step.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (Event* first = buffer.Items) status = Native.hs_events(handle, first, (nuint)sizeof(Event), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<Event>(buffer, (int)count);
        }

        private readonly Buffers<Event> events = new Buffers<Event>();

        /// <summary>Gives the events of the last step. They are kept until the next.</summary>
        public Items<Event> Events()
        {
            Buffer<Event> buffer = events.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (Event* first = buffer.Items) status = Native.hs_events(handle, first, (nuint)sizeof(Event), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<Event>(buffer, (int)count);
        }

        private readonly Buffers<Contact> detect = new Buffers<Contact>();

        /// <summary>Begins a step: things move, and contacts are found. Until <c>Step</c> ends it, the world cannot change.</summary>
        public Items<Contact> Detect()
        {
            Native.Check(Native.hs_detect(handle));
            Buffer<Contact> buffer = detect.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (Contact* first = buffer.Items) status = Native.hs_contacts(handle, first, (nuint)sizeof(Contact), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<Contact>(buffer, (int)count);
        }

        private readonly Buffers<Contact> contacts = new Buffers<Contact>();

        /// <summary>Gives the contacts that were detected and have not yet been resolved.</summary>
        public Items<Contact> Contacts()
        {
            Buffer<Contact> buffer = contacts.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (Contact* first = buffer.Items) status = Native.hs_contacts(handle, first, (nuint)sizeof(Contact), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<Contact>(buffer, (int)count);
        }

        private readonly Buffers<Event> resolve = new Buffers<Event>();

        /// <summary>Decides which contacts land, after <c>Detect</c> if that has not been called.</summary>
        public Items<Event> Resolve()
        {
            Native.Check(Native.hs_resolve(handle));
            Buffer<Event> buffer = resolve.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (Event* first = buffer.Items) status = Native.hs_outcomes(handle, first, (nuint)sizeof(Event), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<Event>(buffer, (int)count);
        }

        private readonly Buffers<Event> outcomes = new Buffers<Event>();

        /// <summary>Gives the hits, blocks and absorbed hits that were resolved and have not yet taken effect.</summary>
        public Items<Event> Outcomes()
        {
            Buffer<Event> buffer = outcomes.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (Event* first = buffer.Items) status = Native.hs_outcomes(handle, first, (nuint)sizeof(Event), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<Event>(buffer, (int)count);
        }

        /// <summary>Whether its life is in hitstun or blockstun, or is held. Its tries are then refused.</summary>
        public bool IsStunned(ActorId actor)
        {
            byte result;
            Native.Check(Native.hs_is_stunned(handle, actor, &result));
            return result != 0;
        }

        /// <summary>Whether its life is stunned by a hit, a broken guard or a grab. Its guards and shields then do nothing.</summary>
        public bool IsInHitstun(ActorId actor)
        {
            byte result;
            Native.Check(Native.hs_is_in_hitstun(handle, actor, &result));
            return result != 0;
        }

        /// <summary>The ticks of stun that its life has left, not counting hitstop. None are found for a stun that waits for something else: a landing, the end of a move or of a hold, or a revival.</summary>
        public uint? StunnedTicks(ActorId actor)
        {
            uint result;
            byte found;
            Native.Check(Native.hs_stunned_ticks(handle, actor, &result, &found));
            return found != 0 ? result : (uint?)null;
        }

        /// <summary>Puts its life in hitstun for the next <c>ticks</c>, and stops its moves: for an attacker that is parried. With 0 it recovers at once, with no event: a burst. A life that is held stays as it is.</summary>
        public void SetStunned(ActorId actor, uint ticks)
        {
            Native.Check(Native.hs_set_stunned(handle, actor, ticks));
        }

        /// <summary>The hits that its life has taken since it was last out of hitstun, if it has reactions.</summary>
        public uint Combo(ActorId actor)
        {
            uint result;
            Native.Check(Native.hs_combo(handle, actor, &result));
            return result;
        }

        /// <summary>Whether its move has a window with this <c>data</c> open, on the frame that the next step will play.</summary>
        public bool IsOpen(ActorId actor, ulong data)
        {
            byte result;
            Native.Check(Native.hs_is_open(handle, actor, data, &result));
            return result != 0;
        }

        private readonly Buffers<OpenWindow> openWindows = new Buffers<OpenWindow>();

        /// <summary>Gives the windows of its move that are open, on the frame that the next step will play.</summary>
        public Items<OpenWindow> OpenWindows(ActorId actor)
        {
            Buffer<OpenWindow> buffer = openWindows.Next();
            nuint count = 0;
            Status status;
            do
            {
                fixed (OpenWindow* first = buffer.Items) status = Native.hs_open_windows(handle, actor, first, (nuint)sizeof(OpenWindow), (nuint)buffer.Items.Length, &count);
            }
            while (Native.Grow(status, ref buffer.Items, count));
            return new Items<OpenWindow>(buffer, (int)count);
        }
    }
}
