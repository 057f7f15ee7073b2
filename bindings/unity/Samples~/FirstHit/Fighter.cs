using Hitstop;
using UnityEngine;

/// <summary>Jabs when told to, and logs the hits that it takes.</summary>
[RequireComponent(typeof(HitstopActor))]
public sealed class Fighter : MonoBehaviour
{
    private HitstopActor actor;
    private MoveId jab;

    /// <summary>Call it when a button is pressed. A press that comes up to 5 ticks early still counts.</summary>
    [ContextMenu("Jab")]
    public void Jab() => actor.TryPlay(jab, buffer: 5);

    private void Start()
    {
        actor = GetComponent<HitstopActor>();
        jab = actor.world.World.FindMove("jab");
        actor.Hit += hit => Debug.Log($"{name} took {hit.Damage}, and has {actor.Status.Health} left");
    }
}
