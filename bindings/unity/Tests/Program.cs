using System;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using UnityEngine;

namespace Hitstop.Tests
{
    /// <summary>The components, driven as Unity would drive them. Its argument is a folder for their files.</summary>
    internal static class Program
    {
        private const string Knights = @"format = 1
            y = 'down'
            clash_margin = 2
            terrain = [{ rect = [-500, 0, 500, 10] }]
            moves.jab = { frames = 6, hit = [{ frames = [2, 3], rect = [8, -28, 40, -20], damage = 23 }] }
            actors = [
              { name = 'knight', health = 40, hurt = [{ rect = [-8, -32, 8, 0] }] },
              { name = 'spark', lifetime = 2 },
            ]";

        private static void Main(string[] arguments)
        {
            Application.streamingAssetsPath = arguments[0];
            TheSampleLogsAHit();
            AKnightWhoFacesLeftHitsAndKills();
            TransformsFollowTheFightAndNothingIsLeftOfAnActorThatGoes();
            BoxesAreDrawnInUnitysUnits();
            AWarmTickMakesNoGarbage();
        }

        private static void Expect(bool holds, [CallerLineNumber] int line = 0)
        {
            if (!holds) throw new InvalidOperationException($"The check on line {line} failed.");
        }

        private static HitstopWorld Scene(string text, bool is3D = false)
        {
            File.WriteAllText(Path.Combine(Application.streamingAssetsPath, "cast.toml"), text);
            return new HitstopWorld { files = new[] { "cast.toml" }, pixelsPerUnit = 16, is3D = is3D, enabled = true };
        }

        private static HitstopActor Actor(string definition, float x) =>
            new HitstopActor { definition = definition, transform = { position = new Vector3(x, 0, 5) }, enabled = true };

        private static void Ticks(HitstopWorld world, int ticks)
        {
            for (int tick = 0; tick < ticks; tick++) world.Method("FixedUpdate")();
        }

        private static void TheSampleLogsAHit()
        {
            HitstopWorld world = Scene(Knights);
            var fighters = new[] { new Fighter(), new Fighter() };
            for (int index = 0; index < fighters.Length; index++)
            {
                Actor("knight", 2 * index);
                fighters[index].Method("Start")();
            }
            fighters[0].Jab();
            Ticks(world, 6);
            Expect(Debug.Last is "Fighter took 23, and has 17 left");
        }

        private static void AKnightWhoFacesLeftHitsAndKills()
        {
            HitstopWorld world = Scene(Knights);
            HitstopActor a = Actor("knight", 2), b = Actor("knight", 0);
            string log = "";
            b.Hit += hit => log += $"{hit.Damage} from {(world.Find(hit.Attacker) == a ? "a" : "?")}, ";
            b.Died += _ => b.enabled = false;
            MoveId jab = world.World.FindMove("jab");
            a.Play(jab);
            Ticks(world, 6);
            Expect(log == "");

            a.transform.localScale = new Vector3(-1, 1, 1);
            Expect(a.TryPlay(jab).Started);
            Ticks(world, 6);
            Expect(b.Status.Health == 17);
            File.WriteAllText(Path.Combine(Application.streamingAssetsPath, "cast.toml"), Knights.Replace("23", "30"));
            world.Reload();
            a.Play(jab);
            Ticks(world, 6);
            Expect(log == "23 from a, 30 from a, " && b.Id.IsNone && world.World.Actors().Count == 1);
        }

        private static void TransformsFollowTheFightAndNothingIsLeftOfAnActorThatGoes()
        {
            HitstopWorld world = Scene(Knights);
            HitstopActor knight = Actor("knight", 1), spark = Actor("spark", 0);
            world.World.SetVelocity(knight.Id, (8, 4));
            world.World.SetFacing(knight.Id, Facing.Left);
            Ticks(world, 4);
            Expect(knight.transform.position.Equals(new Vector3(3, 1, 5)) && knight.transform.localScale.x == -1);
            knight.transform.position = new Vector3(10, 0, 5);
            Ticks(world, 1);
            Expect(knight.Status.Position.X == 168 && knight.Status.Facing == Facing.Left && !spark.enabled);
            world.Method("OnDestroy")();
            knight.enabled = false;
            Expect(knight.Id.IsNone);
        }

        private static void BoxesAreDrawnInUnitysUnits()
        {
            HitstopWorld world = Scene(Knights);
            HitstopActor knight = Actor("knight", 1);
            Actor("knight", 9);
            world.Method("OnDrawGizmos")();
            Expect(Gizmos.Drawn.Count == 12);
            Gizmos.Drawn.Clear();
            knight.Method("OnDrawGizmosSelected")();
            Expect(Gizmos.Drawn.Count == 4 && Gizmos.Drawn.Any(line => line.From.Equals(new Vector3(1.5f, 2, 0))));

            Gizmos.Drawn.Clear();
            world = Scene(
                "format = 1\ndimensions = 3\nactors = [{ name = 'golem', hurt = [{ cuboid = [-8, 0, -8, 8, 16, 8] }] }]",
                is3D: true);
            Actor("golem", 1);
            world.Method("OnDrawGizmos")();
            Expect(Gizmos.Drawn.Count == 12 && Gizmos.Drawn.Any(line => line.To.Equals(new Vector3(1.5f, 1, 5.5f))));
        }

        // Otherwise the runtime compiles the method again in mid-loop, which allocates.
        [MethodImpl(MethodImplOptions.AggressiveOptimization)]
        private static void AWarmTickMakesNoGarbage()
        {
            HitstopWorld world = Scene(Knights.Replace("health = 40, ", ""));
            HitstopActor hero = Actor("knight", 0);
            HitstopActor[] crowd = Enumerable.Range(0, 200).Select(_ => Actor("knight", 2)).ToArray();
            var (jab, step, hits) = (world.World.FindMove("jab"), world.Method("FixedUpdate"), 0);
            foreach (HitstopActor enemy in crowd) enemy.Hit += _ => hits++;

            long before = 0;
            for (int tick = 0; tick < 60; tick++)
            {
                if (tick == 12) before = GC.GetAllocatedBytesForCurrentThread();
                foreach (HitstopActor enemy in crowd) enemy.transform.position = new Vector3(2 + tick / 1000f, 0, 0);
                if (tick % 6 == 0) hero.Play(jab);
                step();
            }
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Console.WriteLine($"48 ticks of 200 actors made {garbage} bytes of garbage");
            Expect(garbage == 0 && hits == 2000);
        }
    }
}
