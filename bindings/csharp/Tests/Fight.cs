using System;
using System.IO;

namespace Hitstop.Tests
{
    /// <summary>A fight from a file, with a sweep, a turn, a shot, a stagger and a throw.</summary>
    internal static class Fight
    {
        internal static void Play(string path)
        {
            using var world = new World();
            world.Load(File.ReadAllText(path), path);

            ActorId left = world.Spawn(world.FindActor("knight"), (0, 0));
            ActorId right = world.Spawn(world.FindActor("knight"), (50, 0));
            ActorId windmill = world.Spawn(world.FindActor("windmill"), (0, 80));
            ActorId wrestler = world.Spawn(world.FindActor("wrestler"), (300, 0));
            world.Spawn(world.FindActor("goblin"), (324, 0));
            world.Play(left, world.FindMove("slash"));

            for (int tick = 1; tick <= 40; tick++)
            {
                world.SetRotation(windmill, Rotation.FromDegrees(tick * 25));
                if (tick == 20)
                    world.SpawnWith(world.FindActor("bolt"), new Spawn((200, 20)) { Velocity = (-45, -0.5f), Owner = right });
                if (tick % 5 == 1 && tick <= 21) world.TryPlay(wrestler, world.FindMove(tick < 21 ? "chop" : "reach"));
                foreach (ref readonly Event it in world.Step())
                {
                    string line = it.Kind switch
                    {
                        EventKind.Hit => $"{world.BoxName(it.HitboxData)} {it.Damage} combo {it.Combo}",
                        EventKind.Emptied => $"emptied {world.MeterName(it.Meter)}",
                        EventKind.Grabbed or EventKind.Released or EventKind.Recovered => it.Kind.ToString().ToLowerInvariant(),
                        _ => null,
                    };
                    if (line != null) Console.WriteLine($"{tick} {line}");
                }
            }
            Console.WriteLine($"stamina {world.Meter(wrestler, world.FindMeter("stamina"))}");
            Console.WriteLine($"checksum {world.Checksum():x16}");
        }
    }
}
