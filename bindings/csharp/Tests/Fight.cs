using System;
using System.IO;

namespace Hitstop.Tests
{
    /// <summary>A fight from a file, with a sweep, a turn and a projectile.</summary>
    internal static class Fight
    {
        internal static void Play(string path)
        {
            using var world = new World();
            world.Load(File.ReadAllText(path), path);

            ActorId left = world.Spawn(world.FindActor("knight"), (0, 0));
            ActorId right = world.Spawn(world.FindActor("knight"), (50, 0));
            ActorId windmill = world.Spawn(world.FindActor("windmill"), (0, 80));
            world.Play(left, world.FindMove("slash"));

            for (int tick = 1; tick <= 40; tick++)
            {
                world.SetRotation(windmill, Rotation.FromDegrees(tick * 25));
                if (tick == 20)
                    world.SpawnWith(world.FindActor("bolt"), new Spawn((200, 20)) { Velocity = (-45, -0.5f), Owner = right });
                foreach (ref readonly Event hit in world.Step())
                {
                    if (hit.Kind == EventKind.Hit) Console.WriteLine($"{tick} {world.BoxName(hit.HitboxData)} {hit.Damage}");
                }
            }
            Console.WriteLine($"checksum {world.Checksum():x16}");
        }
    }
}
