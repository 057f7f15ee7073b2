// A program written for release 0.1. It is run from that release's folder.

using System;
using System.IO;
using System.Runtime.CompilerServices;
using Hitstop;

{
    // A jab lands once.
    var (world, a, b, jab) = Duel();
    AttackId attack = world.Play(b, jab);
    Expect(world.Step().Count == 0);
    Event hit = world.Step()[0];
    Expect(hit.Kind == EventKind.Hit && hit.Attack == attack && hit.Attacker == b && hit.Victim == a);
    Expect(hit.Damage == 23 && hit.Knockback.X == -3 && hit.BoxData == 5 && hit.VictimMove.IsNone);
    Expect(world.Step().Count == 0 && world.Tick() == 3);
    Expect(world.ActorStatus(a) is { Health: 77, Team: World.None, Facing: Facing.Right, Dead: false });
}
{
    // A move takes the place of a hurtbox, and a shield blocks.
    var (world, a, b, _) = Duel();
    var shield = new Box(Role.Shield, Shape.Polygon((8, 0), (12, 0), (8, 32)));
    world.Play(b, world.DefineMove(new Move(frames: 9) { ReplacesHurt = true }, boxes: new[] { shield }));
    AttackId blast = world.StartAttack(a, 1, new Hitbox(Shape.Circle(25, 5, 9)) { Chip = 2 });
    world.SetOverrides(blast, new Overrides(power: 3) { Knockback = (4, 0) });
    Expect(world.Step()[0] is { Kind: EventKind.Block, OnShield: true, Damage: 6, Knockback: { X: 4 } });
    Expect(world.Overlap(Shape.Circle(35, 5, 1)).Count == 0);
}
{
    // The game vetoes and amends.
    var (world, a, b, jab) = Duel();
    world.Play(a, jab);
    world.SetFrame(a, 2);
    Expect(world.Detect()[0].Victim == b);
    world.RetainContacts(contact => contact.Victim != b);
    Expect(world.Step().Count == 0);
    Event outcome = world.Resolve()[0];
    outcome.Damage = 100;
    world.Amend(0, outcome);
    Expect(world.Step()[1].Kind == EventKind.Died);
}
{
    // Queries and drawing see the boxes.
    var (world, a, b, _) = Duel();
    Expect(world.CastRay((100, 16), (-100, 16))?.Actor == b && world.Nearest((0, 99), 5) is null);
    QueryHit[] hits = world.Overlap(Shape.Circle(0, 0, 99), new Filter(asker: b)).ToArray();
    Expect(hits.Length == 1 && hits[0].Actor == a);
    Vec[] points = null;
    PlacedBox drawn = world.Boxes()[1];
    Expect(drawn.Role == Role.Hurt && drawn.Shape.Kind == ShapeKind.Rect && drawn.Shape.Outline(ref points).Count == 4);
}
{
    // A mover lands, and walks into a tile.
    var (world, a, _, _) = Duel();
    TileMapId map = world.AddTileMap(new[,] { { Tile.Empty, Tile.Solid }, { Tile.Solid, Tile.Solid } }, (-16, -42), 32);
    world.SetMover(a, new Mover((-8, 0), (8, 32)) { Gravity = 20 });
    Expect(world.Step()[0].Kind == EventKind.Landed && world.Surfaces(a).Ground.Wall.TileMap == map);
    Expect(Math.Abs(world.MoveBy(a, (100, 0)).Travel.X - 8) < 0.001f);
}
{
    // A world rolls back, and refuses a stale id.
    var (world, _, b, jab) = Duel();
    using var snapshot = new Snapshot();
    ulong before = world.Checksum();
    world.Save(snapshot);
    world.Remove(b);
    Status refusal = Status.Ok;
    try { world.Play(b, jab); }
    catch (HitstopException thrown) { refusal = thrown.Status; }
    world.Restore(snapshot);
    Expect(refusal == Status.Stale && world.Checksum() == before && world.Contains(b));
}
{
    // A stored fight goes on in 3D.
    using var world = new World(new Settings(dimensions: 3) { History = 4 });
    world.Load(File.ReadAllText("files/arena-3d.toml"), "files/arena-3d.toml");
    world.RestoreBytes(File.ReadAllBytes("snapshots/arena-3d.bin"));
    string landed = "";
    for (int tick = 7; tick <= 16; tick++)
    {
        foreach (ref readonly Event hit in world.Step())
        {
            if (hit.Kind == EventKind.Hit) landed += $"{world.BoxName(hit.HitboxData)}{hit.Damage} ";
        }
    }
    Expect(landed == "blade12 shot30 ");
}

// Two fighters face to face, and a jab that is live on frames 2 and 3.
static (World, ActorId, ActorId, MoveId) Duel()
{
    var world = new World();
    var body = new Box(Role.Hurt, Shape.Rect(-8, 0, 8, 32)) { Data = 5 };
    var fist = new Hitbox(Shape.Rect(8, 20, 40, 28)) { FirstFrame = 2, LastFrame = 3, Damage = 23, Knockback = (3, 1) };
    ActorDefId fighter = world.DefineActor(new ActorDef(health: 100), new[] { body });
    ActorId a = world.Spawn(fighter, (0, 0)), b = world.SpawnWith(fighter, new Spawn((30, 0)) { Facing = Facing.Left });
    return (world, a, b, world.DefineMove(new Move(frames: 6), new[] { fist }));
}

static void Expect(bool holds, [CallerLineNumber] int line = 0)
{
    if (!holds) throw new InvalidOperationException($"The check on line {line} failed.");
}
