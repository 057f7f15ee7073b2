// Each constructor starts from the library's defaults, so that an object initializer can set the rest.

namespace Hitstop
{
    public partial struct Settings
    {
        public Settings(uint dimensions)
        {
            this = Default;
            Dimensions = dimensions;
        }
    }

    public partial struct ActorDef
    {
        public ActorDef(float health)
        {
            this = Default;
            Health = health;
        }
    }

    public partial struct Move
    {
        public Move(uint frames)
        {
            this = Default;
            Frames = frames;
        }
    }

    public partial struct Hitbox
    {
        public Hitbox(Shape shape)
        {
            this = Default;
            Shape = shape;
        }
    }

    public partial struct Box
    {
        public Box(Role role, Shape shape)
        {
            this = Default;
            (Role, Shape) = (role, shape);
        }
    }

    public partial struct Take
    {
        public Take(ulong tags, float multiplier) => (Tags, Multiplier) = (tags, multiplier);
    }

    public partial struct Meter
    {
        public Meter(uint number, float max)
        {
            this = Default;
            (Number, Max) = (number, max);
        }
    }

    public partial struct Reaction
    {
        public Reaction(ReactsTo on)
        {
            this = Default;
            On = on;
        }
    }

    public partial struct Stun
    {
        /// <summary>Until the life is not in the air.</summary>
        public static Stun Landed => new Stun { Kind = StunKind.Landed };

        /// <summary>Until the reaction's move, and those that follow it, have ended.</summary>
        public static Stun Move => new Stun { Kind = StunKind.Move };

        /// <summary>For this many ticks, not counting hitstop.</summary>
        public static implicit operator Stun(uint ticks) => new Stun { Kind = StunKind.Ticks, Ticks = ticks };
    }

    public partial struct Grab
    {
        public Grab(MoveId play)
        {
            this = Default;
            Play = play;
        }
    }

    public partial struct Cue
    {
        public Cue(uint frame)
        {
            this = Default;
            Frame = frame;
        }
    }

    public partial struct CueSpawn
    {
        public CueSpawn(ActorDefId actor)
        {
            this = Default;
            Actor = actor;
        }
    }

    public partial struct Window
    {
        public Window(uint firstFrame, uint lastFrame = 0)
        {
            this = Default;
            (FirstFrame, LastFrame) = (firstFrame, lastFrame);
        }
    }

    public partial struct MotionKey
    {
        public MotionKey(uint frame, Vec at) => (Frame, At) = (frame, at);
    }

    public partial struct Pin
    {
        public Pin(uint bone)
        {
            this = Default;
            Bone = bone;
        }
    }

    public partial struct Mover
    {
        public Mover(Vec min, Vec max)
        {
            this = Default;
            (Min, Max) = (min, max);
        }
    }

    public partial struct Spawn
    {
        public Spawn(Vec at)
        {
            this = Default;
            At = at;
        }
    }

    public partial struct Filter
    {
        public Filter(ActorId asker)
        {
            this = Default;
            Asker = asker;
        }
    }

    public partial struct Overrides
    {
        public Overrides(float power)
        {
            this = Default;
            Power = power;
        }
    }
}
