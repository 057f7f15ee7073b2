// Stands in for the little of Unity that the components use, so that they can be compiled and driven without it.
// It has no hierarchy, finds the component that was enabled last, and keeps rotations about z only.

using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 one => new Vector3(1, 1, 1);

        public static Vector3 operator /(Vector3 a, float by) => new Vector3(a.x / by, a.y / by, a.z / by);

        public readonly bool Equals(Vector3 other) => (x, y, z) == (other.x, other.y, other.z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        public readonly Vector3 eulerAngles => new Vector3(0, 0, (float)(Math.Atan2(z, w) * 360 / Math.PI));

        public readonly bool Equals(Quaternion other) => (x, y, z, w) == (other.x, other.y, other.z, other.w);
    }

    public struct Color
    {
        public float r, g, b, a;

        public Color(float r, float g, float b) => (this.r, this.g, this.b, a) = (r, g, b, 1);
    }

    // Unity has these names too, so the components must mean Hitstop's without saying so.
    public sealed class Event { }
    public struct Pose { }

    public static class Mathf
    {
        public static float Abs(float value) => Math.Abs(value);
        public static float Max(float a, float b) => Math.Max(a, b);
    }

    public static class Application
    {
        public static string streamingAssetsPath { get; set; }
    }

    public static class Debug
    {
        /// <summary>The last that was logged. Unity has no such property.</summary>
        public static object Last { get; private set; }

        public static void Log(object message) => Last = message;
    }

    public static class Gizmos
    {
        /// <summary>What has been drawn. Unity has no such list.</summary>
        public static readonly List<(Vector3 From, Vector3 To)> Drawn = new List<(Vector3, Vector3)>();

        public static Color color { get; set; }

        public static void DrawLine(Vector3 from, Vector3 to) => Drawn.Add((from, to));
    }

    public sealed class Transform
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = new Quaternion(0, 0, 0, 1);
        public Vector3 localScale { get; set; } = Vector3.one;
        public Vector3 lossyScale => localScale;
    }

    public abstract class MonoBehaviour
    {
        private static readonly List<MonoBehaviour> Scene = new List<MonoBehaviour>();
        private bool isEnabled;

        public string name => GetType().Name;
        public Transform transform { get; } = new Transform();

        public bool enabled
        {
            get => isEnabled;
            set
            {
                if (value == isEnabled) return;
                isEnabled = value;
                Scene.Add(this);
                Method(value ? "OnEnable" : "OnDisable")?.Invoke();
            }
        }

        public static T FindAnyObjectByType<T>() where T : class => Scene.FindLast(it => it is T) as T;

        public T GetComponent<T>() where T : class => FindAnyObjectByType<T>();

        public T GetComponentInParent<T>() => default;

        /// <summary>One of the private methods that Unity calls by name, if there is one. Unity has no such call.</summary>
        public Action Method(string message) =>
            (Action)GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.CreateDelegate(typeof(Action), this);
    }

    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class ContextMenu : Attribute { public ContextMenu(string itemName) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
}
