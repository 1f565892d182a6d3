// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** How a joint stands, and what it carried in the last step. All is of the second body against the first. */
data class JointState(
    /**
     * In radians or m: a hinge's angle, whole turns included; a slider's or a rack's travel; the twist of a ball,
     * fixed, cone-twist or six-axis joint; the second wheel's angle in a gear; the first rope's length in a pulley; and
     * otherwise the distance between the anchors.
     */
    val position: Fix128,
    /** How fast that grows, in rad/s or m/s. */
    val speed: Fix128,
    /** The second anchor's travel along the joint's X, Y and Z, in m. */
    val travel: Vec3,
    /** How fast that grows, in m/s. */
    val velocity: Vec3,
    /** The twist about the joint's X, and the swing about its Y and Z, in radians. */
    val angles: Vec3,
    /** About the joint's X, Y and Z, in rad/s. */
    val angularVelocity: Vec3,
    /** The turn from the pose of rest, in the first body's frame, as a `RotationMotor` takes it. */
    val rotation: Quat,
    /** The mean force on the second body, its limits' and motors' included, in N and the world's axes. */
    val force: Vec3,
    /** The mean torque on the second body about its anchor, in N m and the world's axes. */
    val torque: Vec3,
    /** What its `motor` gave, in N or N m; or the size of what its `rotationMotor` gave. */
    val motorForce: Fix128,
)

internal fun Call.put(value: JointState): Call {
    put(value.position)
    put(value.speed)
    put(value.travel)
    put(value.velocity)
    put(value.angles)
    put(value.angularVelocity)
    put(value.rotation)
    put(value.force)
    put(value.torque)
    put(value.motorForce)
    return this
}

internal fun Results.getJointState(): JointState = JointState(
    position = getFix128(),
    speed = getFix128(),
    travel = getVec3(),
    velocity = getVec3(),
    angles = getVec3(),
    angularVelocity = getVec3(),
    rotation = getQuat(),
    force = getVec3(),
    torque = getVec3(),
    motorForce = getFix128(),
)
