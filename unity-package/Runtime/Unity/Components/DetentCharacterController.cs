using System;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A capsule that walks, climbs steps, jumps and crouches.</summary>
    [AddComponentMenu("Detent/Detent Character Controller"), DisallowMultipleComponent]
    public sealed class DetentCharacterController : DetentComponent
    {
        [Tooltip("Input: it walks, falls and jumps as SetInput says. Manual: only Move moves it, as with Unity's own.")]
        public CharacterControl control = CharacterControl.Input;

        [Tooltip("The steepest slope that it walks on, in degrees.")]
        public FixedNumber slopeLimit = 45;

        [Tooltip("The highest step that it walks up, in m.")]
        public FixedNumber stepOffset = 0.3m;

        [Tooltip("The deepest drop that it walks down without leaving the ground, in m.")]
        public FixedNumber snapDistance = 0.5m;

        [Header("Capsule")]
        [Tooltip("The middle of the standing capsule.")]
        public FixedVector3 center;

        public FixedNumber radius = 0.5m;
        public FixedNumber height = 2;
        public FixedNumber crouchHeight = 1.2m;

        [Tooltip("In kg. It weighs on dynamic ground.")]
        public FixedNumber mass = 70;

        [Tooltip("Against dynamic bodies, in N.")]
        public FixedNumber maxPushForce = 500;

        [Tooltip("Layers that it never meets, beside those of the project's collision matrix.")]
        public LayerMask excludeLayers;

        [Tooltip("Two of one positive group always meet, and two of one negative group never do.")]
        public int collisionGroup;

        [Header("Walking")]
        [Tooltip("In m/s.")]
        public FixedNumber speed = 5;

        [Tooltip("In m/s.")]
        public FixedNumber crouchSpeed = 2.5m;

        [Tooltip("In m/s².")]
        public FixedNumber acceleration = 40;

        [Tooltip("In m/s².")]
        public FixedNumber airAcceleration = 10;

        [Header("Jumping")]
        [Tooltip("In m/s.")]
        public FixedNumber jumpSpeed = 5;

        [Tooltip("In m/s.")]
        public FixedNumber maxFallSpeed = 55;

        [Tooltip("How late after an edge a jump still counts, in s.")]
        public FixedNumber coyoteTime = 0.1m;

        [Tooltip("How early before a landing a jump still counts, in s.")]
        public FixedNumber jumpBufferTime = 0.1m;

        [Tooltip("Whether it falls by Gravity, in place of the world's.")]
        public bool overrideGravity;

        [Tooltip("In m/s².")]
        public FixedNumber gravity = 9.81m;

        /// <summary>Of its feet. Setting it teleports the character.</summary>
        public Vec3 position
        {
            get => ReadCharacter().Pose.Position;
            set => Teleport(new Pose(value, rotation));
        }

        /// <summary>Its Y axis is its way up.</summary>
        public Quat rotation
        {
            get => ReadCharacter().Pose.Rotation;
            set => Teleport(new Pose(position, value));
        }

        /// <summary>In m/s. Setting it launches the character.</summary>
        public Vec3 velocity
        {
            get => ReadCharacter().Velocity;
            set
            {
                Character character = WriteCharacter();
                character.Velocity = value;
            }
        }

        /// <summary>Whether it stands on ground that is not too steep.</summary>
        public bool isGrounded => State.GroundState == GroundState.Grounded;

        /// <summary>Its ground, and what happened to it in the last step.</summary>
        public CharacterState State => ReadCharacter().State;

        internal override bool Moves => true;

        /// <summary>Says what it should do, until the next call.</summary>
        /// <param name="movement">Along the world's axes. A length of 1 is full speed.</param>
        /// <param name="jump">Whether the button is held. It jumps once for each press.</param>
        /// <param name="crouch">Whether the button is held.</param>
        public void SetInput(Vec3 movement, bool jump = false, bool crouch = false) =>
            WriteCharacter().SetInput(new CharacterInput { Movement = movement, Jump = jump, Crouch = crouch });

        /// <summary>Moves it at once, sliding along what is in its way, and says what it touched.</summary>
        public CollisionFlags Move(Vec3 motion)
        {
            CharacterMove move = WriteCharacter().Move(motion);
            return (move.GroundState == GroundState.Airborne ? CollisionFlags.None : CollisionFlags.Below)
                | (move.HitWall ? CollisionFlags.Sides : CollisionFlags.None)
                | (move.HitCeiling ? CollisionFlags.Above : CollisionFlags.None);
        }

        internal override void PlaceTransforms()
        {
            base.PlaceTransforms();
            // The simulation gives its feet.
            Vector3 scale = transform.lossyScale;
            float cap = (float)radius.Value * Math.Max(Math.Abs(scale.x), Math.Abs(scale.z));
            float halfHeight = Math.Max(cap, (float)height.Value * Math.Abs(scale.y) / 2);
            transform.position += (transform.up * halfHeight) - transform.TransformVector(center.Value.ToVector3());
        }

        internal override void Describe(Baker baker)
        {
            Frame frame = baker.FrameOf(transform);
            (Fix128 along, Fix128 across) = Primitives.Scales(frame, Axis.Y);
            // As in Unity, a capsule is never shorter than its two caps.
            Fix128 shortest = radius.Value * across * 2;
            Fix128 standing = Fix128.Max(shortest, height.Value * along);
            Frame feet = frame.Moved(center.Value).Lowered(standing * Fix128.Half);
            baker.Scene.AddCharacter(baker.OriginOf(this), feet, new JsonObject
            {
                { "control", Words.Of(control) },
                { "radius", radius.Value * across },
                { "height", standing },
                { "crouch_height", Fix128.Clamp(crouchHeight.Value * along, shortest, standing) },
                { "step_height", stepOffset.Value },
                { "snap_distance", snapDistance.Value },
                { "max_slope", Authored.Radians(slopeLimit) },
                { "mass", mass.Value },
                { "max_push_force", maxPushForce.Value },
                { "speed", speed.Value },
                { "crouch_speed", crouchSpeed.Value },
                { "acceleration", acceleration.Value },
                { "air_acceleration", airAcceleration.Value },
                { "jump_speed", jumpSpeed.Value },
                { "max_fall_speed", maxFallSpeed.Value },
                { "coyote_time", coyoteTime.Value },
                { "jump_buffer_time", jumpBufferTime.Value },
                { "gravity", overrideGravity ? gravity.Value : null },
                Authored.Filter(gameObject, excludeLayers, collisionGroup),
            });
        }

        private void Teleport(Pose pose)
        {
            Character character = WriteCharacter();
            character.Pose = pose;
        }
    }
}
