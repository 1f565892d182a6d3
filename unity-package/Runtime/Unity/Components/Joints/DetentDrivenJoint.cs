using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A joint with one way to move, which limits, a motor or a spring can act on.</summary>
    /// <remarks>
    /// In a running world its properties are the simulation's, and otherwise they are what will be baked. It has one
    /// drive: the motor while that is on, and else the spring. In a tick, setting <see cref="motor"/>,
    /// <see cref="spring"/> or <see cref="limits"/> also turns it on. One that is off reads as it was baked.
    /// </remarks>
    public abstract class DetentDrivenJoint : DetentJoint
    {
        [SerializeField] private bool m_UseSpring;
        [SerializeField] private DetentJointSpring m_Spring;
        [SerializeField] private bool m_UseMotor;
        [SerializeField] private DetentJointMotor m_Motor;
        [SerializeField] private bool m_UseLimits;
        [SerializeField] private DetentJointLimits m_Limits;

        [Tooltip("Makes the limits soft.")]
        public DetentLimitSpring limitSpring;

        /// <summary>Whether the motor is on.</summary>
        public bool useMotor
        {
            get => IsRunning ? ReadJoint().Motor.Mode == MotorMode.Velocity : m_UseMotor;
            set
            {
                if (!IsRunning)
                {
                    m_UseMotor = value;
                }
                else if (value != useMotor)
                {
                    Drive(value ? ToMotor(m_Motor) : m_UseSpring ? ToMotor(m_Spring) : Motor.Off);
                }
            }
        }

        /// <summary>A positive velocity moves this body along or about its axis, as Unity's does.</summary>
        public DetentJointMotor motor
        {
            get => IsRunning && ReadJoint().Motor is { Mode: MotorMode.Velocity } live
                ? new DetentJointMotor { targetVelocity = FromCore(live.Velocity), force = live.MaxForce }
                : m_Motor;
            set
            {
                if (IsRunning)
                {
                    Drive(ToMotor(value));
                }
                else
                {
                    m_Motor = value;
                }
            }
        }

        /// <summary>Whether the spring is on.</summary>
        public bool useSpring
        {
            get => IsRunning ? ReadJoint().Motor.Mode == MotorMode.Position : m_UseSpring;
            set
            {
                if (!IsRunning)
                {
                    m_UseSpring = value;
                }
                else if (value != useSpring)
                {
                    Drive(value ? ToMotor(m_Spring) : Motor.Off);
                }
            }
        }

        /// <summary>Pulls it to a position.</summary>
        public DetentJointSpring spring
        {
            get => IsRunning && ReadJoint().Motor is { Mode: MotorMode.Position } live
                ? new DetentJointSpring
                {
                    spring = live.Spring.Stiffness,
                    damper = live.Spring.Damping,
                    targetPosition = FromCore(live.Position),
                }
                : m_Spring;
            set
            {
                if (IsRunning)
                {
                    Drive(ToMotor(value));
                }
                else
                {
                    m_Spring = value;
                }
            }
        }

        /// <summary>Whether the limits hold.</summary>
        public bool useLimits
        {
            get => IsRunning ? ReadJoint().GetDef().Limits.HasValue : m_UseLimits;
            set
            {
                if (!IsRunning)
                {
                    m_UseLimits = value;
                }
                else if (!value)
                {
                    WriteJoint().ClearLimits();
                }
                else if (!useLimits)
                {
                    limits = m_Limits;
                }
            }
        }

        /// <summary>How far it goes.</summary>
        public DetentJointLimits limits
        {
            get => IsRunning && ReadJoint().GetDef().Limits is JointLimits live
                ? new DetentJointLimits { min = FromCore(live.Low), max = FromCore(live.High) }
                : m_Limits;
            set
            {
                if (IsRunning)
                {
                    var softness = Spring.FromStiffness(limitSpring.spring, limitSpring.damper);
                    WriteJoint().SetLimits(
                        new JointLimits(ToCore(value.min), ToCore(value.max), softness, softness.Stiffness != 0));
                }
                else
                {
                    m_Limits = value;
                }
            }
        }

        /// <summary>Its speed: in degrees a second for a hinge, and otherwise in m/s.</summary>
        public Fix128 velocity => FromCore(ReadJoint().State.Speed);

        private protected virtual Fix128 ToCore(Fix128 authored) => authored;

        private protected virtual Fix128 FromCore(Fix128 simulated) => simulated;

        private protected JsonObject DescribeDriven(string type) => new()
        {
            { "type", type },
            { "limits", m_UseLimits ? limitSpring.Limits(ToCore(m_Limits.min), ToCore(m_Limits.max)) : null },
            {
                "motor",
                m_UseMotor ? Drives.Motor(ToCore(m_Motor.targetVelocity), m_Motor.force.Finite)
                    : m_UseSpring ? Drives.Servo(
                        ToCore(m_Spring.targetPosition), 0, Drives.Spring(m_Spring.spring, m_Spring.damper), null)
                    : null
            },
        };

        private Motor ToMotor(DetentJointMotor value) =>
            Motor.FromVelocity(ToCore(value.targetVelocity), value.force.Finite ?? Library.Limits.MaxJointForce);

        private Motor ToMotor(DetentJointSpring value) =>
            Motor.FromPosition(ToCore(value.targetPosition), Spring.FromStiffness(value.spring, value.damper),
                Library.Limits.MaxJointForce);

        private void Drive(Motor drive)
        {
            Joint joint = WriteJoint();
            joint.Motor = drive;
        }
    }
}
