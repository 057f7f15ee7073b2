using UnityEngine;

namespace Hitstop
{
    /// <summary>Draws boxes in colours that can be told apart without red and green.</summary>
    internal static class BoxGizmos
    {
        private static Vec[] buffer;

        internal static void Draw(in PlacedBox box, HitstopWorld world, float opacity)
        {
            Color color = box.Role switch
            {
                Role.Hit => new Color(0.84f, 0.37f, 0),
                Role.Hurt => new Color(0, 0.45f, 0.7f),
                Role.Shield => new Color(0.94f, 0.89f, 0.26f),
                Role.Push => new Color(0.8f, 0.47f, 0.65f),
                Role.Sensor => new Color(0.34f, 0.71f, 0.91f),
                _ => new Color(0.6f, 0.6f, 0.6f),
            };
            color.a = opacity;
            Gizmos.color = color;

            // A wireframe has two points for each line. An outline is one loop.
            Items<Vec> points = world.is3D ? box.Shape.Wireframe(ref buffer) : box.Shape.Outline(ref buffer);
            for (int index = 0; index < points.Count; index += world.is3D ? 2 : 1)
            {
                Gizmos.DrawLine(world.ToVector(points[index]), world.ToVector(points[(index + 1) % points.Count]));
            }
        }
    }
}
