// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentJointDefDefault
import uniffi.detent.detentJointDefFromType

/**
 * Describes a joint. Its bodies must be set. Limits and motors that its type does not take are refused, and other
 * fields that it does not use are kept. `JointDef.fromType` and `World.getJointDefAt` give the defaults of any type.
 */
data class JointDef(
    /** What it allows. A ball joint by default. */
    val jointType: JointType = DEFAULTS.jointType,
    /** Whether it acts at all. On by default; breaking turns it off. */
    val enabled: Boolean = DEFAULTS.enabled,
    /** Whether the two bodies still collide with each other. Off by default, but for a pulley or a mouse joint. */
    val collideConnected: Boolean = DEFAULTS.collideConnected,
    /** One of the bodies that it joins. It does nothing while neither is dynamic. */
    val bodyA: BodyHandle = DEFAULTS.bodyA,
    /** The other body. */
    val bodyB: BodyHandle = DEFAULTS.bodyB,
    /** A point in the frame of `bodyA`, in m. */
    val anchorA: Vec3 = DEFAULTS.anchorA,
    /** A point in the frame of `bodyB`, in m. */
    val anchorB: Vec3 = DEFAULTS.anchorB,
    /** The joint's X in the frame of `bodyA`, of any length but zero. X by default. */
    val axisA: Vec3 = DEFAULTS.axisA,
    /** The same in the frame of `bodyB`. */
    val axisB: Vec3 = DEFAULTS.axisB,
    /**
     * The joint's Y in the first body's frame, once it is made square to X. If it is zero, as by default, the body's Y
     * is turned as its X would be onto the joint's.
     */
    val secondaryAxis: Vec3 = DEFAULTS.secondaryAxis,
    /**
     * If it is set: the second body's pose in the first's frame, from which angles and travel count. Otherwise it is
     * the pose when the joint is created or given other bodies. A gear or a rack measures it anew when its ratio
     * changes.
     */
    val rest: Pose? = DEFAULTS.rest,
    /**
     * If it is set: that of a rod, a spring at rest or a pulley's rope, in m. Otherwise it is measured when the joint
     * is created or set.
     */
    val length: Fix128? = DEFAULTS.length,
    /**
     * That of a pulley, a gear or a rack. It is 1 by default, and -1 for a gear, since wheels that mesh turn opposite
     * ways.
     */
    val ratio: Fix128 = DEFAULTS.ratio,
    /** Where a pulley's rope to `anchorA` hangs from, in the world. */
    val groundAnchorA: Vec3 = DEFAULTS.groundAnchorA,
    /** The same for `anchorB`. */
    val groundAnchorB: Vec3 = DEFAULTS.groundAnchorB,
    /** If it is set: the range of its position. */
    val limits: JointLimits? = DEFAULTS.limits,
    /** If it is set: the cone of its swing. It is 45 degrees each way for a cone-twist joint by default. */
    val swingLimits: SwingLimits? = DEFAULTS.swingLimits,
    /** What drives its position. */
    val motor: Motor = DEFAULTS.motor,
    /** What drives its whole rotation. */
    val rotationMotor: RotationMotor = DEFAULTS.rotationMotor,
    /** That of a spring joint or a mouse joint. It is 5 Hz with a damping ratio of 0.7 by default. */
    val spring: Spring = DEFAULTS.spring,
    /** The most that this spring gives, in N. `maxJointForce` by default. */
    val maxForce: Fix128 = DEFAULTS.maxForce,
    /** A six-axis joint's travel along its X. Free by default. */
    val linearX: JointAxis = DEFAULTS.linearX,
    /** A six-axis joint's travel along its Y. Free by default. */
    val linearY: JointAxis = DEFAULTS.linearY,
    /** A six-axis joint's travel along its Z. Free by default. */
    val linearZ: JointAxis = DEFAULTS.linearZ,
    /** A six-axis joint's twist about its X. Free by default. */
    val angularX: JointAxis = DEFAULTS.angularX,
    /** A six-axis joint's swing about its Y. Free by default. */
    val angularY: JointAxis = DEFAULTS.angularY,
    /** A six-axis joint's swing about its Z. Free by default. */
    val angularZ: JointAxis = DEFAULTS.angularZ,
    /** If it is set: it breaks when its mean force over a tick is more than this, in N. */
    val breakForce: Fix128? = DEFAULTS.breakForce,
    /** If it is set: it breaks when its mean torque over a tick is more than this, in N m. */
    val breakTorque: Fix128? = DEFAULTS.breakTorque,
    /** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
    val userData: Long = DEFAULTS.userData,
) {
    companion object {
        private val DEFAULTS: JointDef by lazy {
            val result = Call.start().ask(::detentJointDefDefault)
            result.getJointDef()
        }

        /**
         * Describes a joint of any type, with that type's defaults, between the origins of two bodies that are still to
         * be set.
         */
        fun fromType(jointType: JointType): JointDef {
            val result = Call.start().put(jointType).ask(::detentJointDefFromType)
            return result.getJointDef()
        }
    }
}

internal fun Call.put(value: JointDef): Call {
    put(2304)
    put(value.jointType)
    put(value.rest != null)
    put(value.length != null)
    put(value.limits != null)
    put(value.swingLimits != null)
    put(value.breakForce != null)
    put(value.breakTorque != null)
    put(value.enabled)
    put(value.collideConnected)
    put(value.bodyA)
    put(value.bodyB)
    put(value.anchorA)
    put(value.anchorB)
    put(value.axisA)
    put(value.axisB)
    put(value.secondaryAxis)
    if (value.rest == null) putZeros(112) else put(value.rest)
    if (value.length == null) putZeros(16) else put(value.length)
    put(value.ratio)
    put(value.groundAnchorA)
    put(value.groundAnchorB)
    if (value.limits == null) putZeros(80) else put(value.limits)
    if (value.swingLimits == null) putZeros(80) else put(value.swingLimits)
    put(value.motor)
    put(value.rotationMotor)
    put(value.spring)
    put(value.maxForce)
    put(value.linearX)
    put(value.linearY)
    put(value.linearZ)
    put(value.angularX)
    put(value.angularY)
    put(value.angularZ)
    if (value.breakForce == null) putZeros(16) else put(value.breakForce)
    if (value.breakTorque == null) putZeros(16) else put(value.breakTorque)
    put(value.userData)
    return this
}

internal fun Results.getJointDef(): JointDef = getStruct(2304) { start ->
    JointDef(
        jointType = at(start + 4).getJointType(),
        enabled = at(start + 14).getBoolean(),
        collideConnected = at(start + 15).getBoolean(),
        bodyA = at(start + 16).getBodyHandle(),
        bodyB = at(start + 24).getBodyHandle(),
        anchorA = at(start + 32).getVec3(),
        anchorB = at(start + 80).getVec3(),
        axisA = at(start + 128).getVec3(),
        axisB = at(start + 176).getVec3(),
        secondaryAxis = at(start + 224).getVec3(),
        rest = if (at(start + 8).getBoolean()) at(start + 272).getPose() else null,
        length = if (at(start + 9).getBoolean()) at(start + 384).getFix128() else null,
        ratio = at(start + 400).getFix128(),
        groundAnchorA = at(start + 416).getVec3(),
        groundAnchorB = at(start + 464).getVec3(),
        limits = if (at(start + 10).getBoolean()) at(start + 512).getJointLimits() else null,
        swingLimits = if (at(start + 11).getBoolean()) at(start + 592).getSwingLimits() else null,
        motor = at(start + 672).getMotor(),
        rotationMotor = at(start + 784).getRotationMotor(),
        spring = at(start + 1008).getSpring(),
        maxForce = at(start + 1048).getFix128(),
        linearX = at(start + 1064).getJointAxis(),
        linearY = at(start + 1264).getJointAxis(),
        linearZ = at(start + 1464).getJointAxis(),
        angularX = at(start + 1664).getJointAxis(),
        angularY = at(start + 1864).getJointAxis(),
        angularZ = at(start + 2064).getJointAxis(),
        breakForce = if (at(start + 12).getBoolean()) at(start + 2264).getFix128() else null,
        breakTorque = if (at(start + 13).getBoolean()) at(start + 2280).getFix128() else null,
        userData = at(start + 2296).getLong(),
    )
}
