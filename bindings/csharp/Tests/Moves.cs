// Whole moves: cues, windows, tries, the clock, props and hot reload.

namespace Hitstop.Tests
{
    internal sealed partial class Program
    {
        private void ACueThrowsAFireballAgainAfterARollback()
        {
            var flame = new Hitbox(Shape.Circle(0, 0, 1)) { Damage = 7, MaxHits = 1, Props = 5 };
            ActorDefId fireball = world.DefineActor(new ActorDef(health: 0) { Vanish = true }, hitboxes: new[] { flame });
            var cue = new Cue(frame: 2) { Data = 11, Spawn = new CueSpawn(fireball) { At = (10, 20), Velocity = (8, 0) } };
            world.Play(a, world.DefineMove(new Move(frames: 9), cues: new[] { cue, new Cue(frame: 9) }));
            world.Step();
            using var snapshot = new Snapshot();
            world.Save(snapshot);

            ulong PlayOn()
            {
                world.Restore(snapshot);
                Event[] first = world.Step().ToArray(), second = world.Step().ToArray();
                Expect(first[0] is { Kind: EventKind.Cue, CueData: 11, Frame: 2 } && first[0].Actor == a);
                Expect(first[1].Kind == EventKind.Spawned && first[1].Definition == fireball && first[1].Owner == a);
                Expect(second[0] is { Damage: 7, HitboxProps: 5 } && second[0].Attacker == first[1].Actor);
                Expect(second[1].Kind == EventKind.Removed && world.ActorStatus(b).Health == 93);
                return world.Checksum();
            }
            Expect(PlayOn() == PlayOn());
        }

        private void TwoMovesCancelIntoEachOther()
        {
            static Window[] Into(MoveId move) => new[] { new Window(firstFrame: 3) { Data = 4, Cancels = new[] { move } } };
            MoveId right = world.ReserveMove();
            MoveId left = world.DefineMove(new Move(frames: 9), windows: Into(right));
            world.RedefineMove(right, new Move(frames: 9), windows: Into(left));

            Expect(world.IsRunning(world.TryPlay(a, left).Attack));
            Expect(world.TryPlay(a, right) is { Started: false, Refusal: Reason.Busy, Attack: { IsNone: true } });
            Expect(world.Step()[0] is { Kind: EventKind.Refused, Reason: Reason.Busy });
            world.TryPlay(a, right, buffer: 4);
            Expect(world.ActorStatus(a).Buffered == right);
            for (int tick = 0; tick < 3; tick++) world.Step();
            Expect(world.ActorStatus(a).Shown == right && world.IsOpen(a, 4) && world.OpenWindows(a)[0].LastFrame == 9);
            Expect(world.CanPlay(a, left) && !world.CanPlay(a, punch, out Reason refusal) && refusal == Reason.Busy);
        }

        private void ARollTravelsDodgesAndLeadsOn()
        {
            var body = new Box(Role.Hurt, Shape.Rect(-8, 0, 8, 32));
            world.RedefineActor(fighter, new ActorDef(health: 100) { ReportsDodged = true }, new[] { body });
            MoveId roll = world.DefineMove(
                new Move(frames: 2) { Next = punch },
                windows: new[] { new Window(1, 2) { Invulnerable = true } },
                motion: new[] { new MotionKey(2, (12, 0)) });
            world.Play(b, roll);
            world.Play(a, punch);
            Expect(world.Step()[0].Kind == EventKind.Dodged && world.Step().Count == 0);
            Expect(world.ActorStatus(b).Position.X == 42 && world.ActorStatus(b).Playing == punch);
        }

        private void TakesMultiplyHitsAndStrikes()
        {
            var body = new Box(Role.Hurt, Shape.Rect(-8, 0, 8, 32)) { Takes = new[] { new Take(1, 3) } };
            world.RedefineActor(fighter, ActorDef.Default, new[] { body }, takes: new[] { new Take(1, 2) });
            var fire = new Hitbox(Shape.Rect(8, 20, 40, 28)) { Damage = 5, Tags = 1 };
            world.Strike(a, b, fire);
            Expect(world.Step()[0].Damage == 10);
            world.StartAttack(a, 1, fire);
            Expect(world.Step()[0].Damage == 30);
        }

        private void TheClockAndPosesBetweenSteps()
        {
            world.SetSpeed(b, 4);
            world.SetTimeScale(b, 0.5f);
            world.SetWorldTimeScale(0.25f);
            world.SetVelocity(b, (16, 0));
            world.SetBone(b, 0, new Pose((0, 9)));
            world.PinWith(a, b, new Pin(bone: 0) { Pose = new Pose((2, 0)) });
            world.Play(b, punch);
            world.Step();
            world.Step();
            Expect(world.MoveTime(b, 0.5f) == 1.25f && world.Interpolate(b, 0.5f).Position.X == 33);
            Expect(world.InterpolateBone(b, 0, 0.5f).Position.Y == 9 && world.WorldBone(b, 0).Position.X == 34);
            Expect(world.ActorStatus(a).WorldPosition.X == 36 && world.ActorStatus(b) is { Speed: 4, TimeScale: 0.5f });
        }

        private void AFileGivesNamesAndPropsAndReloadsInPlay()
        {
            const string text = "format = 1\nactors = [{ name = 'ogre' }]\n"
                + "moves.smash = { frames = 9, cues = [{ frame = 2, name = 'grunt', props.volume = 1 }] }";
            world.Load(text, "ogre.toml");
            world.Play(a, world.FindMove("smash"));
            world.Step();
            world.Reload(text.Replace("volume = 1", "volume = 8"), "ogre.toml");
            Event cue = world.Step()[0];
            Expect(world.CueName(cue.CueData) == "grunt" && world.PropsJson(cue.CueProps) == "{\"volume\":8}");
            Expect(world.ActorName(world.FindActor("ogre")) == "ogre");
        }

        private static void AWorldHasTheSettingsOfItsFile()
        {
            using var world = new World("format = 1\nhistory = 7\ntime_scale = 0.5", "slow.toml");
            Expect(world.History() == 7 && world.WorldTimeScale() == 0.5f);
        }
    }
}
