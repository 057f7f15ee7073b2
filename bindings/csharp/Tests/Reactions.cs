// Meters, hit reactions and grabs.

using System;
using System.Collections.Generic;

namespace Hitstop.Tests
{
    internal sealed partial class Program
    {
        private const uint Poise = 0, Super = 7;

        private void GiveFighters(params Reaction[] reactions) => world.RedefineActor(
            fighter, new ActorDef(health: 100), new[] { new Box(Role.Hurt, Shape.Rect(-8, 0, 8, 32)) },
            meters: new[] { new Meter(Poise, max: 30) { Refill = Refill.Emptied }, new Meter(Super, max: 100) { Start = 0 } },
            reactions: reactions, staling: new[] { 0.5f });

        private void PoiseBreaksAndASuperIsPaidFor()
        {
            MoveId stagger = world.DefineMove(new Move(frames: 2));
            GiveFighters(new Reaction(ReactsTo.Hit) { Emptied = Poise, Air = false, Play = stagger, Stun = Stun.Move });
            var club = new Hitbox(Shape.Rect(8, 20, 40, 28)) { Drain = { [Poise] = 20 }, Gain = { [Super] = 8 } };
            world.Strike(a, b, club);
            Expect(world.Step().Count == 1 && world.Meter(b, Poise) == 10 && world.Meter(b, 5) is null && !world.IsStunned(b));
            world.Strike(a, b, club);
            Event[] events = world.Step().ToArray();
            Expect(events[0].Combo == 1 && events[1] is { Kind: EventKind.Emptied, Meter: Poise } && events[1].Life == b);
            Expect(world.IsInHitstun(b) && world.StunnedTicks(b) is null && world.ActorStatus(b) is { Stunned: true, Combo: 1 });
            Expect(world.Step().Count == 0 && world.Combo(b) == 1 && world.Step()[0].Kind == EventKind.Recovered);

            MoveId super = world.DefineMove(new Move(frames: 9) { Cost = { [Super] = 60 } });
            Expect(world.Meters(a)[1] is { Meter: Super, Value: 16 } && world.TryPlay(a, super).Refusal == Reason.Cost);
            world.SetMeter(a, Super, 100);
            Expect(world.TryPlay(a, super).Started && world.Meter(a, Super) == 40);
            world.SetStunned(a, 4);
            Expect(world.StunnedTicks(a) == 4 && world.TryPlay(a, punch).Refusal == Reason.Stunned);
        }

        private void ARepeatedMoveGoesStale()
        {
            GiveFighters();
            foreach (float damage in new[] { 10, 5 })
            {
                world.Play(a, punch);
                Expect(world.Step()[0].Damage == damage);
            }
        }

        private void AGrabCarriesAndThrows()
        {
            MoveId toss = world.DefineMove(new Move(frames: 9), cues: new[] { new Cue(frame: 2) { Release = (-6, 0) } });
            world.StartAttack(a, 1, new Hitbox(Shape.Rect(8, 20, 40, 28)) { Grab = new Grab(toss) { At = (0, 40), Stun = 8 } });
            Expect(world.Step()[1].Kind == EventKind.Grabbed && world.Holder(b) == a && world.Holding(a) == b);
            world.Step();
            Event released = world.Step()[1];
            Expect(released.Kind == EventKind.Released && released.Actor == a && released.Victim == b && world.Holder(b).IsNone);
            Expect(world.ActorStatus(b).Position is { X: -6, Y: 40 } && world.StunnedTicks(b) == 8);
        }

        private void ATableByMeterIsLikeADictionary()
        {
            var table = new MeterAmounts { [9] = 1, [3] = 2, [9] = 5 };
            Expect(table.Count == 2 && table[9] == 5 && table[3] == 2);
            Thrown<KeyNotFoundException>(() => _ = table[0]);
            for (uint meter = 60; table.Count < MeterAmounts.Capacity; meter++) table[meter] = 1;
            Thrown<InvalidOperationException>(() => table[0] = 1);
            Expect(Thrown<HitstopException>(() => world.DefineMove(new Move(frames: 1) { Cost = table })).Message.Contains("cost"));

            world.Load("format = 1\nactors = [{ name = 'ogre', meters = { poise.max = 5, rage.max = 9 } }]", "ogre.toml");
            Expect(world.FindMeter("rage") == 1 && world.MeterName(1) == "rage");
        }

        private void MetersStunsAndGrabsMakeNoGarbage()
        {
            GiveFighters(Reaction.Default);
            using var snapshot = new Snapshot();
            world.Save(snapshot);

            void Tick()
            {
                world.Restore(snapshot);
                world.SetMeter(b, Poise, 25);
                var grab = new Grab(punch) { Stun = Stun.Landed };
                world.StartAttack(a, 1, new Hitbox(Shape.Rect(8, 20, 40, 28)) { Drain = { [Poise] = 20 }, Grab = grab });
                Expect(world.Step().Count == 2 && world.Holder(b) == a && world.StunnedTicks(b) is null);
                Expect(world.Meter(b, Poise) == 5 && world.Meters(b).Count == 2 && world.Combo(b) == 1);
                world.Release(a, (1, 0));
                world.Step();
                Expect(world.Holding(a).IsNone);
            }

            Tick();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int tick = 0; tick < 200; tick++) Tick();
            Expect(GC.GetAllocatedBytesForCurrentThread() == before);
        }
    }
}
