using System;

namespace Hitstop
{
    public partial struct Vec
    {
        public Vec(float x, float y, float z = 0) => (X, Y, Z) = (x, y, z);

        public static implicit operator Vec((float x, float y) point) => new Vec(point.x, point.y);

        public static implicit operator Vec((float x, float y, float z) point) => new Vec(point.x, point.y, point.z);

        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    public partial struct Rotation
    {
        /// <summary>In 2D, from +x toward +y.</summary>
        public static Rotation FromDegrees(float degrees) => new Rotation { Degrees = degrees };

        /// <summary>In 3D.</summary>
        public static Rotation FromQuaternion(float x, float y, float z, float w) =>
            new Rotation { X = x, Y = y, Z = z, W = w };
    }

    public partial struct Pose
    {
        public Pose(Vec at, Rotation rotation = default) => (At, Rotation) = (at, rotation);
    }

    public unsafe partial struct Shape
    {
        private const int MostVertices = 32;

        /// <summary>From any two opposite corners.</summary>
        public static Shape Rect(float x1, float y1, float x2, float y2) =>
            new Shape { Kind = ShapeKind.Rect, A = (x1, y1), B = (x2, y2) };

        public static Shape Circle(float x, float y, float radius) =>
            new Shape { Kind = ShapeKind.Circle, A = (x, y), Radius = radius };

        /// <summary>Part of a circle, between two angles in degrees.</summary>
        public static Shape Sector(float x, float y, float radius, float from, float to) =>
            new Shape { Kind = ShapeKind.Sector, A = (x, y), Radius = radius, From = from, To = to };

        /// <summary>It must be convex, with at most 32 vertices.</summary>
        public static Shape Polygon(params Vec[] vertices)
        {
            if (vertices.Length > MostVertices)
                throw new ArgumentException($"A polygon has at most {MostVertices} vertices.", nameof(vertices));
            var shape = new Shape { Kind = ShapeKind.Polygon, VertexCount = (uint)vertices.Length };
            for (int index = 0; index < vertices.Length; index++)
            {
                shape.Vertices[2 * index] = vertices[index].X;
                shape.Vertices[2 * index + 1] = vertices[index].Y;
            }
            return shape;
        }

        /// <summary>From any two opposite corners.</summary>
        public static Shape Cuboid(Vec a, Vec b) => new Shape { Kind = ShapeKind.Cuboid, A = a, B = b };

        public static Shape TurnedCuboid(Vec center, Vec halfExtents, Rotation rotation) =>
            new Shape { Kind = ShapeKind.TurnedCuboid, A = center, B = halfExtents, Rotation = rotation };

        public static Shape Sphere(Vec center, float radius) => new Shape { Kind = ShapeKind.Sphere, A = center, Radius = radius };

        public static Shape Capsule(Vec a, Vec b, float radius) =>
            new Shape { Kind = ShapeKind.Capsule, A = a, B = b, Radius = radius };

        public static Shape Ray(Vec from, Vec to) => new Shape { Kind = ShapeKind.Ray, A = from, B = to };

        /// <summary>From its tip to the middle of its round base.</summary>
        public static Shape Cone(Vec tip, Vec baseCenter, float radius) =>
            new Shape { Kind = ShapeKind.Cone, A = tip, B = baseCenter, Radius = radius };

        /// <summary>A 2D shape that is extruded along z, for a 3D world.</summary>
        public static Shape Prism(Shape outline, float minZ, float maxZ) => Native.hs_prism(outline, minZ, maxZ);

        /// <summary>The convex hull of 4 to 256 points, as shapes that together fill it: one, unless it has over 32 corners.</summary>
        public static Shape[] HullParts(params Vec[] points)
        {
            var parts = new Shape[1];
            nuint count = 0;
            Status status;
            do
            {
                fixed (Vec* firstPoint = points)
                fixed (Shape* firstPart = parts)
                    status = Native.hs_hull_parts(firstPoint, (nuint)points.Length, firstPart, (nuint)parts.Length, &count);
            }
            while (Native.Grow(status, ref parts, count));
            Array.Resize(ref parts, (int)count);
            return parts;
        }

        /// <summary>The points of a 2D shape's outline. The buffer may be null, and is replaced if it is too short.</summary>
        public readonly Items<Vec> Outline(ref Vec[] buffer, ushort segments = 32) => Trace(ref buffer, segments, false);

        /// <summary>The lines of a 3D shape, as two points each. The buffer is used as by <c>Outline</c>.</summary>
        public readonly Items<Vec> Wireframe(ref Vec[] buffer, ushort segments = 32) => Trace(ref buffer, segments, true);

        private readonly Items<Vec> Trace(ref Vec[] buffer, ushort segments, bool isWireframe)
        {
            buffer ??= Array.Empty<Vec>();
            Shape shape = this;
            nuint count = 0;
            Status status;
            do
            {
                fixed (Vec* first = buffer)
                    status = isWireframe
                        ? Native.hs_wireframe(&shape, segments, first, (nuint)buffer.Length, &count)
                        : Native.hs_outline(&shape, segments, first, (nuint)buffer.Length, &count);
            }
            while (Native.Grow(status, ref buffer, count));
            return new Items<Vec>(buffer, (int)count);
        }
    }
}
