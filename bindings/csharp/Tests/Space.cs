// Meshes, and the shapes that only 3D has.

using System;

namespace Hitstop.Tests
{
    internal sealed partial class Program
    {
        private static void AMoverLandsOnAMeshAmongTheShapesOf3D()
        {
            using var space = new World(new Settings(dimensions: 3));
            Vec[] points = { (-9, 0, -9), (9, 0, -9), (0, 0, 9), (0, 5, 0) }, lines = null;
            TerrainId floor = space.AddMesh(points, new uint[] { 0, 1, 2 });
            var mover = new Mover((-1, 0, -1), (1, 4, 1)) { IsCapsule = true, Gravity = 9 };
            ActorId hero = space.Spawn(space.DefineActor(ActorDef.Default, mover: mover), (0, 3, 0));
            space.Step();
            Expect(Math.Abs(space.ActorStatus(hero).Position.Y) < 0.001);
            space.RemoveTerrain(floor);

            Shape hull = Shape.HullParts(points)[0];
            foreach (Shape shape in new[] { hull, Shape.Cone(points[3], default, 2), Shape.Prism(Shape.Rect(-1, 0, 1, 5), -1, 1) })
            {
                TerrainId piece = space.AddTerrain(shape, false, 0);
                Expect(Math.Abs(space.CastRay((0, 9, 0), (0, 1, 0), new Filter(asker: default) { Walls = true }).Value.Point.Y - 5) < 0.001);
                space.RemoveTerrain(piece);
            }
            Expect(hull.Wireframe(ref lines).Count == 12);
        }
    }
}
