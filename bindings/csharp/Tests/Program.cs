using System;
using System.Runtime.CompilerServices;
using System.Text;

namespace Hitstop.Tests
{
    /// <summary>The wrapper, used as a game would use it. Given a file, it plays that fight instead.</summary>
    internal sealed partial class Program
    {
        private readonly World world = new World();
        private readonly ActorDefId fighter;
        private readonly MoveId punch;
        private readonly ActorId a, b;

        private Program()
        {
            fighter = world.DefineActor(new ActorDef(health: 100), new[] { new Box(Role.Hurt, Shape.Rect(-8, 0, 8, 32)) });
            punch = world.DefineMove(new Move(frames: 3), new[] { new Hitbox(Shape.Rect(8, 20, 40, 28)) { Damage = 10 } });
            (a, b) = (world.Spawn(fighter, (0, 0)), world.Spawn(fighter, (30, 0)));
        }

        private static void Main(string[] arguments)
        {
            if (arguments.Length == 1)
            {
                Fight.Play(arguments[0]);
                return;
            }
            new Program().MistakesThrow();
            new Program().PhasesVetoAndAmend();
            new Program().AShotIsSweptUnlessToldAndCanStopAtAWall();
            new Program().QueriesAndDrawing();
            new Program().ALateHitIsAmendedToABlock();
            new Program().AListIsNeverAnotherCallsList();
            new Program().ALevelIsUnloaded();
            new Program().AMoverLandsOnTiles();
            new Program().ASnapshotGoesBack();
            new Program().ARecordingGrowsWithTheCalls();
            new Program().AWarmStepMakesNoGarbage();
            new Program().ACueThrowsAFireballAgainAfterARollback();
            new Program().TwoMovesCancelIntoEachOther();
            new Program().ARollTravelsDodgesAndLeadsOn();
            new Program().TakesMultiplyHitsAndStrikes();
            new Program().TheClockAndPosesBetweenSteps();
            new Program().AFileGivesNamesAndPropsAndReloadsInPlay();
            new Program().PoiseBreaksAndASuperIsPaidFor();
            new Program().ARepeatedMoveGoesStale();
            new Program().AGrabCarriesAndThrows();
            new Program().ATableByMeterIsLikeADictionary();
            new Program().MetersStunsAndGrabsMakeNoGarbage();
            AWorldHasTheSettingsOfItsFile();
            AFileComesThroughAReadFunction();
            ABoneCarriesAHeadIn3D();
            AMoverLandsOnAMeshAmongTheShapesOf3D();
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }

        private static void Expect(bool holds, [CallerLineNumber] int line = 0)
        {
            if (!holds) throw new InvalidOperationException($"The check on line {line} failed.");
        }

        private static T Thrown<T>(Action call) where T : Exception
        {
            try { call(); }
            catch (T thrown) { return thrown; }
            throw new InvalidOperationException($"No {typeof(T).Name} was thrown.");
        }

        private void MistakesThrow()
        {
            Expect(Thrown<HitstopException>(() => world.Load("format = 1\nmovs = 1", "é.toml")).Message.Contains("é.toml:2"));
            Expect(Thrown<HitstopException>(() => world.SpawnWith(fighter, default)).Status == Status.Invalid);
            Expect(Thrown<ArgumentException>(() => world.FindMove("a\0b")).ParamName == "name");
            world.Remove(b);
            Expect(!world.Contains(b) && world.Actors().Count == 1 && world.Actors()[0] == a);
            Expect(Thrown<HitstopException>(() => world.Play(b, punch)).Status == Status.Stale);
            world.Dispose();
            Thrown<ObjectDisposedException>(() => world.Step());
        }

        private void AShotIsSweptUnlessToldAndCanStopAtAWall()
        {
            var slug = new Hitbox(Shape.Circle(0, 0, 1)) { Damage = 10 };
            float Shoot()
            {
                ActorDefId kind = world.DefineActor(new ActorDef(health: 1), hitboxes: new[] { slug });
                ActorId shot = world.SpawnWith(kind, new Spawn((30, 100)) { Velocity = (0, -200) });
                world.Step();
                return world.ActorStatus(shot).Position.Y;
            }
            Expect(slug.Sweep == null && Shoot() == -100 && world.ActorStatus(b).Health == 90);
            slug.Sweep = false;
            Expect(Shoot() == -100 && world.ActorStatus(b).Health == 90);
            world.AddTerrain(Shape.Rect(20, 60, 40, 61), oneWay: false, data: 0);
            (slug.Sweep, slug.Walls) = (null, Walls.Stop);
            Expect(Math.Abs(Shoot() - 62) < 0.1 && world.ActorStatus(b).Health == 90);
        }

        private void PhasesVetoAndAmend()
        {
            world.Play(a, punch);
            Expect(world.Detect().Count == 1);
            world.RetainContacts(contact => contact.Victim != b);
            Expect(world.Step().Count == 0);
            Event outcome = world.Resolve()[0];
            outcome.Damage = 25;
            world.Amend(0, outcome);
            Expect(world.Step()[0].Victim == b && world.ActorStatus(b) is { Health: 75, Dead: false });
        }

        private void QueriesAndDrawing()
        {
            Expect(world.CastRay((100, 16), (-100, 16))?.Actor == b && world.Nearest((0, 99), 5) is null);
            Expect(world.Overlap(Shape.Circle(0, 0, 99), new Filter(asker: a)).Count == 1);
            Vec[] corners = null;
            world.AddTerrain(Shape.Polygon((0, -9), (9, -9), (0, -1)), oneWay: true, data: 0);
            Expect(world.LevelShapes()[0].OneWay && world.LevelShapes()[0].Shape.Outline(ref corners).Count == 3);
            world.Teleport(b, (53, 0));
            AttackId attack = world.Play(a, punch);
            world.Step();
            Expect(world.WhyMissed(attack, b) == (Reason.Short, 5));
        }

        private void ALateHitIsAmendedToABlock()
        {
            world.StartAttack(a, 9, new Hitbox(Shape.Rect(8, 20, 40, 28)) { FirstFrame = 2, Damage = 20, Chip = 2 });
            Expect(world.Step().Count == 0);
            Event outcome = world.Resolve()[0];
            outcome.Kind = EventKind.Block;
            world.Amend(0, outcome);
            Expect(world.Step()[0].Kind == EventKind.Block && world.ActorStatus(b).Health == 98);
        }

        private void AListIsNeverAnotherCallsList()
        {
            ActorId last = default;
            foreach (ref readonly QueryHit hit in world.CastRayAll((-100, 16), (100, 16)))
            {
                Expect(world.CastRayAll((100, 16), (-100, 16))[1].Actor == a);
                last = hit.Actor;
            }
            Expect(last == b);
            Items<QueryHit> first = world.Overlap(Shape.Circle(0, 9, 1));
            world.Overlap(Shape.Circle(30, 9, 1));
            Expect(Thrown<InvalidOperationException>(() => _ = first[0]).Message.Contains("ToArray"));
        }

        private void ALevelIsUnloaded()
        {
            const string room = "format = 1\nterrain = [{ circle = [99, 0, 1] }]\nactors = [{ name = 'door', in_level = true }]";
            world.Load(room, "room.toml");
            LevelId level = world.AddLevel(room, "room.toml");
            Expect(world.LevelTerrain(level).Count == 1 && world.LevelShapes().Count == 1);
            ActorId door = world.LevelActor(level, "door");
            Expect(world.Contains(door));
            world.RemoveLevel(level);
            Expect(world.LevelShapes().Count == 0 && !world.Contains(door));
        }

        private void AMoverLandsOnTiles()
        {
            TileMapId map = world.AddTileMap(new[,] { { Tile.Empty }, { Tile.Solid } }, (-16, -42), 32);
            world.SetMover(a, new Mover((-8, 0), (8, 32)) { Gravity = 20, MaxSpeed = (15, 15) });
            Expect(world.Step()[0] is { Kind: EventKind.Landed, Speed: 15 } && world.Surfaces(a).Ground.Wall.TileMap == map);
        }

        private void ARecordingGrowsWithTheCalls()
        {
            world.Record(1 << 20);
            world.Step();
            byte[] first = world.Recording();
            world.Play(a, punch);
            world.Step();
            Expect(System.Text.Encoding.ASCII.GetString(first, 0, 8) == "HITSTOPR" && world.Recording().Length > first.Length);
        }

        private void ASnapshotGoesBack()
        {
            using var snapshot = new Snapshot();
            ulong before = world.Checksum();
            world.Save(snapshot);
            world.Play(a, punch);
            world.Step();
            Expect(world.Checksum() != before && world.Diff(snapshot) != "");
            world.RestoreBytes(snapshot.ToBytes());
            Expect(world.Checksum() == before && world.Diff(snapshot) == "");
        }

        private void AWarmStepMakesNoGarbage()
        {
            const int Crowd = 40, Ticks = 200;
            for (int count = 1; count < Crowd; count++) world.Spawn(fighter, (30, 0));
            using var snapshot = new Snapshot();
            world.Save(snapshot);
            using var scratch = new Snapshot();
            var bones = new[] { new Pose((0, 5)) };
            ActorId[] pair = { a, b };
            Vec[] places = { (0, 0), (30, 0) }, stills = new Vec[2];
            var turns = new Rotation[2];
            Vec[] corners = null;

            int Tick()
            {
                world.Restore(snapshot);
                world.Save(scratch);
                world.Remove(world.SpawnWith(fighter, new Spawn((0, 500)) { Owner = a }));
                world.SetBones(a, bones);
                world.SetPositions(pair, places);
                world.SetVelocities(pair, stills);
                world.SetRotations(pair, turns);
                Expect(world.Overlap(Shape.Circle(0, 0, 99), new Filter(asker: a)).Count == Crowd && world.Checksum() != 0);
                Expect(world.CastRay((-50, 16), (50, 16))?.Actor == a && world.Boxes()[0].Shape.Outline(ref corners).Count == 4);
                world.SetPosition(a, (1, 0));
                Expect(world.CanPlay(a, punch) && world.TryPlay(a, punch, buffer: 3).Started);
                Expect(world.OpenWindows(a).Count == 0 && world.Interpolate(b, 0.5f).Position.X == 30);
                world.Detect();
                world.RetainContacts(static contact => !contact.OnShield);
                world.Amend(0, world.Resolve()[0]);
                int hits = 0;
                foreach (ref readonly Event hit in world.Step()) hits += world.ActorStatus(hit.Victim).Health == 90 ? 1 : 0;
                Expect(world.Boxes().Count > Crowd && world.CastRayAll((-50, 16), (50, 16)).Count > Crowd);
                return hits;
            }

            Tick();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int tick = 0; tick < Ticks; tick++) Expect(Tick() == Crowd);
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Console.WriteLine($"{Ticks} steps of {Crowd} hits made {garbage} bytes of garbage");
            Expect(garbage == 0);
        }

        private static void AFileComesThroughAReadFunction()
        {
            static byte[] Read(string path) => path switch
            {
                "maps/é.toml" => Encoding.UTF8.GetBytes("format = 1\nhistory = 3\nuse.kick = '../kick.air'\nterrain = [{ circle = [0, 0, 1] }]"),
                "kick.air" => Encoding.UTF8.GetBytes("[Begin Action 200]\n0,0, 0,0, 7"),
                "scratched.toml" => throw new FormatException("The disc is scratched."),
                _ => null,
            };
            using var file = new CombatFile("maps/é.toml", Read);
            using var world = new World(file);
            world.LoadFile(file);
            MoveId kick = world.FindMove("kick.200");
            world.ReloadFile(file);
            Expect(world.FindMove("kick.200") == kick && world.LevelTerrain(world.AddLevelFile(file)).Count == 1);
            Expect(world.History() == 3 && string.Join(" ", file.Paths()) == "maps/é.toml kick.air" && file.Notes().Length == 0);
            Expect(Thrown<HitstopException>(() => new CombatFile("lost.tmx", Read)).Message.Contains("lost.tmx"));
            Expect(Thrown<FormatException>(() => new CombatFile("scratched.toml", Read)).Message.Contains("disc"));
        }

        private static void ABoneCarriesAHeadIn3D()
        {
            using var world = new World(new Settings(dimensions: 3));
            var head = new Box(Role.Hurt, Shape.Sphere((0, 0, 0), 1)) { Bone = 0 };
            ActorDefId kind = world.DefineActor(ActorDef.Default, new[] { head });
            ActorId shooter = world.Spawn(kind, (0, 0, 0)), target = world.Spawn(kind, (0, 0, 20));
            world.SetBones(target, new[] { new Pose((0, 5, 0)) });
            world.StartAttack(shooter, 1, new Hitbox(Shape.Ray((0, 5, 0), (0, 5, 50))));
            Expect(Math.Abs(world.Step()[0].Point.Z - 19) < 0.001f);
        }
    }
}
