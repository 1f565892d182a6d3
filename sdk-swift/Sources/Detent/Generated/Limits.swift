// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What the engine accepts. A call refuses a value outside these limits, and a step that reaches one clamps to it and
/// raises a warning. A limit on a vector holds for each component.
public struct Limits: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentLimits

    @inlinable
    init(raw: DetentLimits) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        minSize: Fix128,
        maxSize: Fix128,
        maxPosition: Fix128,
        maxSpeed: Fix128,
        maxAngularSpeed: Fix128,
        minMass: Fix128,
        maxMass: Fix128,
        maxDensity: Fix128,
        minGyrationRadius: Fix128,
        maxGyrationRadius: Fix128,
        maxForce: Fix128,
        maxImpulse: Fix128,
        maxTorque: Fix128,
        maxLever: Fix128,
        maxGravity: Fix128,
        maxGravityScale: Fix128,
        maxDamping: Fix128,
        maxFriction: Fix128,
        maxTickRate: UInt32,
        maxSubsteps: UInt32,
        maxObjects: UInt32,
        maxMeshSize: UInt32,
        maxThreads: UInt32,
        maxDownloadBytes: UInt32,
        maxSnapshotBytes: UInt64,
        maxReplayBytes: UInt64,
        maxWorldDataBytes: UInt32,
        maxBodyDataBytes: UInt32,
        maxRingCapacity: UInt32,
        maxPlayers: UInt32,
        maxPeers: UInt32,
        maxInputSize: UInt32,
        maxWindow: UInt32,
        maxPacketSize: UInt32,
        maxRollingResistance: Fix128,
        maxSleepTime: Fix128,
        meshShellThickness: Fix128,
        maxFieldSize: Fix128,
        maxFieldStrength: Fix128,
        maxDrag: Fix128,
        maxGustFrequency: Fix128,
        maxMagneticMoment: Fix128,
        maxSusceptibility: Fix128,
        maxFieldBodies: UInt32,
        maxHullPoints: UInt32,
        maxHullVertices: UInt32,
        maxHeightFieldCells: UInt32,
        maxMaterials: UInt32,
        maxIgnoredPairs: UInt32,
        maxImpactTime: Fix128,
        maxImpactTurn: Fix128,
        maxIgnoredBodies: UInt32,
        maxRays: UInt32,
        maxIMUTicks: UInt32,
        maxEventDataSize: UInt32,
        maxReplayEffectTicks: UInt32,
        maxNearbyColliders: UInt32,
        maxJointPosition: Fix128,
        maxJointForce: Fix128,
        maxJointStiffness: Fix128,
        maxJointRatio: Fix128,
        minCharacterRadius: Fix128,
        maxCharacterHeight: Fix128,
        maxCharacterSlope: Fix128,
        maxCharacterMove: Fix128,
        maxCharacterAcceleration: Fix128,
        maxJumpGrace: Fix128,
        maxDriveRatio: Fix128,
        maxEngineSpeed: Fix128,
        maxSteerAngle: Fix128,
        maxVehicleSetting: Fix128,
        minClipDuration: Fix128,
        maxClipDuration: Fix128,
        maxAnimationRate: Fix128,
        minHumanoidHeight: Fix128,
        maxHumanoidHeight: Fix128,
        minHumanoidMass: Fix128,
        maxAddedInertia: Fix128,
        maxCharacterHits: UInt32,
        maxWheels: UInt32,
        maxGears: UInt32,
        maxTorquePoints: UInt32,
        maxBones: UInt32,
        maxClipLayers: UInt32,
        maxIKGoals: UInt32,
        maxKeyframes: UInt32
    ) {
        self.raw = DetentLimits()
        self.minSize = minSize
        self.maxSize = maxSize
        self.maxPosition = maxPosition
        self.maxSpeed = maxSpeed
        self.maxAngularSpeed = maxAngularSpeed
        self.minMass = minMass
        self.maxMass = maxMass
        self.maxDensity = maxDensity
        self.minGyrationRadius = minGyrationRadius
        self.maxGyrationRadius = maxGyrationRadius
        self.maxForce = maxForce
        self.maxImpulse = maxImpulse
        self.maxTorque = maxTorque
        self.maxLever = maxLever
        self.maxGravity = maxGravity
        self.maxGravityScale = maxGravityScale
        self.maxDamping = maxDamping
        self.maxFriction = maxFriction
        self.maxTickRate = maxTickRate
        self.maxSubsteps = maxSubsteps
        self.maxObjects = maxObjects
        self.maxMeshSize = maxMeshSize
        self.maxThreads = maxThreads
        self.maxDownloadBytes = maxDownloadBytes
        self.maxSnapshotBytes = maxSnapshotBytes
        self.maxReplayBytes = maxReplayBytes
        self.maxWorldDataBytes = maxWorldDataBytes
        self.maxBodyDataBytes = maxBodyDataBytes
        self.maxRingCapacity = maxRingCapacity
        self.maxPlayers = maxPlayers
        self.maxPeers = maxPeers
        self.maxInputSize = maxInputSize
        self.maxWindow = maxWindow
        self.maxPacketSize = maxPacketSize
        self.maxRollingResistance = maxRollingResistance
        self.maxSleepTime = maxSleepTime
        self.meshShellThickness = meshShellThickness
        self.maxFieldSize = maxFieldSize
        self.maxFieldStrength = maxFieldStrength
        self.maxDrag = maxDrag
        self.maxGustFrequency = maxGustFrequency
        self.maxMagneticMoment = maxMagneticMoment
        self.maxSusceptibility = maxSusceptibility
        self.maxFieldBodies = maxFieldBodies
        self.maxHullPoints = maxHullPoints
        self.maxHullVertices = maxHullVertices
        self.maxHeightFieldCells = maxHeightFieldCells
        self.maxMaterials = maxMaterials
        self.maxIgnoredPairs = maxIgnoredPairs
        self.maxImpactTime = maxImpactTime
        self.maxImpactTurn = maxImpactTurn
        self.maxIgnoredBodies = maxIgnoredBodies
        self.maxRays = maxRays
        self.maxIMUTicks = maxIMUTicks
        self.maxEventDataSize = maxEventDataSize
        self.maxReplayEffectTicks = maxReplayEffectTicks
        self.maxNearbyColliders = maxNearbyColliders
        self.maxJointPosition = maxJointPosition
        self.maxJointForce = maxJointForce
        self.maxJointStiffness = maxJointStiffness
        self.maxJointRatio = maxJointRatio
        self.minCharacterRadius = minCharacterRadius
        self.maxCharacterHeight = maxCharacterHeight
        self.maxCharacterSlope = maxCharacterSlope
        self.maxCharacterMove = maxCharacterMove
        self.maxCharacterAcceleration = maxCharacterAcceleration
        self.maxJumpGrace = maxJumpGrace
        self.maxDriveRatio = maxDriveRatio
        self.maxEngineSpeed = maxEngineSpeed
        self.maxSteerAngle = maxSteerAngle
        self.maxVehicleSetting = maxVehicleSetting
        self.minClipDuration = minClipDuration
        self.maxClipDuration = maxClipDuration
        self.maxAnimationRate = maxAnimationRate
        self.minHumanoidHeight = minHumanoidHeight
        self.maxHumanoidHeight = maxHumanoidHeight
        self.minHumanoidMass = minHumanoidMass
        self.maxAddedInertia = maxAddedInertia
        self.maxCharacterHits = maxCharacterHits
        self.maxWheels = maxWheels
        self.maxGears = maxGears
        self.maxTorquePoints = maxTorquePoints
        self.maxBones = maxBones
        self.maxClipLayers = maxClipLayers
        self.maxIKGoals = maxIKGoals
        self.maxKeyframes = maxKeyframes
    }

    /// The smallest radius or half extent, in m.
    @inlinable public var minSize: Fix128 {
        get { Fix128(raw: self.raw.min_size) }
        set { self.raw.min_size = newValue.raw }
    }

    /// The largest radius, half extent or mesh coordinate, and the furthest that a collider, an anchor or a given
    /// centre of mass may be from its body's origin, in m.
    @inlinable public var maxSize: Fix128 {
        get { Fix128(raw: self.raw.max_size) }
        set { self.raw.max_size = newValue.raw }
    }

    /// How far a body may be from the world's origin, in m.
    @inlinable public var maxPosition: Fix128 {
        get { Fix128(raw: self.raw.max_position) }
        set { self.raw.max_position = newValue.raw }
    }

    /// The largest velocity, in m/s.
    @inlinable public var maxSpeed: Fix128 {
        get { Fix128(raw: self.raw.max_speed) }
        set { self.raw.max_speed = newValue.raw }
    }

    /// The largest angular velocity, in rad/s.
    @inlinable public var maxAngularSpeed: Fix128 {
        get { Fix128(raw: self.raw.max_angular_speed) }
        set { self.raw.max_angular_speed = newValue.raw }
    }

    /// The smallest mass of a dynamic body, in kg.
    @inlinable public var minMass: Fix128 {
        get { Fix128(raw: self.raw.min_mass) }
        set { self.raw.min_mass = newValue.raw }
    }

    /// The largest mass of a dynamic body, in kg.
    @inlinable public var maxMass: Fix128 {
        get { Fix128(raw: self.raw.max_mass) }
        set { self.raw.max_mass = newValue.raw }
    }

    /// The largest density, in kg/m^3.
    @inlinable public var maxDensity: Fix128 {
        get { Fix128(raw: self.raw.max_density) }
        set { self.raw.max_density = newValue.raw }
    }

    /// The smallest radius of gyration, `sqrt(inertia / mass)`, in m.
    @inlinable public var minGyrationRadius: Fix128 {
        get { Fix128(raw: self.raw.min_gyration_radius) }
        set { self.raw.min_gyration_radius = newValue.raw }
    }

    /// The largest radius of gyration, in m.
    @inlinable public var maxGyrationRadius: Fix128 {
        get { Fix128(raw: self.raw.max_gyration_radius) }
        set { self.raw.max_gyration_radius = newValue.raw }
    }

    /// The largest sum of forces on a body, in N.
    @inlinable public var maxForce: Fix128 {
        get { Fix128(raw: self.raw.max_force) }
        set { self.raw.max_force = newValue.raw }
    }

    /// The largest impulse, in N s.
    @inlinable public var maxImpulse: Fix128 {
        get { Fix128(raw: self.raw.max_impulse) }
        set { self.raw.max_impulse = newValue.raw }
    }

    /// The largest sum of torques on a body, in N m, and the largest angular impulse, in N m s.
    @inlinable public var maxTorque: Fix128 {
        get { Fix128(raw: self.raw.max_torque) }
        set { self.raw.max_torque = newValue.raw }
    }

    /// How far from a body's centre of mass a force may act or a velocity be read, in m.
    @inlinable public var maxLever: Fix128 {
        get { Fix128(raw: self.raw.max_lever) }
        set { self.raw.max_lever = newValue.raw }
    }

    /// The largest gravity, in m/s^2.
    @inlinable public var maxGravity: Fix128 {
        get { Fix128(raw: self.raw.max_gravity) }
        set { self.raw.max_gravity = newValue.raw }
    }

    /// The largest gravity scale, either way.
    @inlinable public var maxGravityScale: Fix128 {
        get { Fix128(raw: self.raw.max_gravity_scale) }
        set { self.raw.max_gravity_scale = newValue.raw }
    }

    /// The largest damping, in 1/s.
    @inlinable public var maxDamping: Fix128 {
        get { Fix128(raw: self.raw.max_damping) }
        set { self.raw.max_damping = newValue.raw }
    }

    /// The largest coefficient of friction.
    @inlinable public var maxFriction: Fix128 {
        get { Fix128(raw: self.raw.max_friction) }
        set { self.raw.max_friction = newValue.raw }
    }

    /// The most ticks a second.
    @inlinable public var maxTickRate: UInt32 {
        get { self.raw.max_tick_rate }
        set { self.raw.max_tick_rate = newValue }
    }

    /// The most substeps a tick.
    @inlinable public var maxSubsteps: UInt32 {
        get { self.raw.max_substeps }
        set { self.raw.max_substeps = newValue }
    }

    /// The most bodies in a world. Each other kind of object, such as colliders or joints, has the same limit.
    @inlinable public var maxObjects: UInt32 {
        get { self.raw.max_objects }
        set { self.raw.max_objects = newValue }
    }

    /// The most triangles in a mesh, and the most vertices.
    @inlinable public var maxMeshSize: UInt32 {
        get { self.raw.max_mesh_size }
        set { self.raw.max_mesh_size = newValue }
    }

    /// The most threads for one world.
    @inlinable public var maxThreads: UInt32 {
        get { self.raw.max_threads }
        set { self.raw.max_threads = newValue }
    }

    /// The largest snapshot that a late joiner downloads, in bytes.
    @inlinable public var maxDownloadBytes: UInt32 {
        get { self.raw.max_download_bytes }
        set { self.raw.max_download_bytes = newValue }
    }

    /// The largest snapshot, in bytes.
    @inlinable public var maxSnapshotBytes: UInt64 {
        get { self.raw.max_snapshot_bytes }
        set { self.raw.max_snapshot_bytes = newValue }
    }

    /// The largest replay, in bytes.
    @inlinable public var maxReplayBytes: UInt64 {
        get { self.raw.max_replay_bytes }
        set { self.raw.max_replay_bytes = newValue }
    }

    /// The most bytes of the game's own on a world.
    @inlinable public var maxWorldDataBytes: UInt32 {
        get { self.raw.max_world_data_bytes }
        set { self.raw.max_world_data_bytes = newValue }
    }

    /// The most bytes of the game's own on a body.
    @inlinable public var maxBodyDataBytes: UInt32 {
        get { self.raw.max_body_data_bytes }
        set { self.raw.max_body_data_bytes = newValue }
    }

    /// The most ticks in a ring of checkpoints.
    @inlinable public var maxRingCapacity: UInt32 {
        get { self.raw.max_ring_capacity }
        set { self.raw.max_ring_capacity = newValue }
    }

    /// The most players in a match.
    @inlinable public var maxPlayers: UInt32 {
        get { self.raw.max_players }
        set { self.raw.max_players = newValue }
    }

    /// The most machines in a match, spectators included. Their numbers are below this.
    @inlinable public var maxPeers: UInt32 {
        get { self.raw.max_peers }
        set { self.raw.max_peers = newValue }
    }

    /// The largest input of one player for one tick, in bytes.
    @inlinable public var maxInputSize: UInt32 {
        get { self.raw.max_input_size }
        set { self.raw.max_input_size = newValue }
    }

    /// The most ticks of input delay, of prediction, of a spectator's delay, of a sync test, and of an effect's shift.
    @inlinable public var maxWindow: UInt32 {
        get { self.raw.max_window }
        set { self.raw.max_window = newValue }
    }

    /// The largest packet, in bytes.
    @inlinable public var maxPacketSize: UInt32 {
        get { self.raw.max_packet_size }
        set { self.raw.max_packet_size = newValue }
    }

    /// The largest coefficient of rolling resistance.
    @inlinable public var maxRollingResistance: Fix128 {
        get { Fix128(raw: self.raw.max_rolling_resistance) }
        set { self.raw.max_rolling_resistance = newValue.raw }
    }

    /// The longest wait for sleep, in s.
    @inlinable public var maxSleepTime: Fix128 {
        get { Fix128(raw: self.raw.max_sleep_time) }
        set { self.raw.max_sleep_time = newValue.raw }
    }

    /// How thick a mesh that encloses nothing is taken to be for its mass, in m.
    @inlinable public var meshShellThickness: Fix128 {
        get { Fix128(raw: self.raw.mesh_shell_thickness) }
        set { self.raw.mesh_shell_thickness = newValue.raw }
    }

    /// The largest radius or half extent of a force field or of its region, in m.
    @inlinable public var maxFieldSize: Fix128 {
        get { Fix128(raw: self.raw.max_field_size) }
        set { self.raw.max_field_size = newValue.raw }
    }

    /// The largest force, acceleration or impulse of a force field, in its own unit.
    @inlinable public var maxFieldStrength: Fix128 {
        get { Fix128(raw: self.raw.max_field_strength) }
        set { self.raw.max_field_strength = newValue.raw }
    }

    /// The largest coefficient of drag of any kind, in its own unit.
    @inlinable public var maxDrag: Fix128 {
        get { Fix128(raw: self.raw.max_drag) }
        set { self.raw.max_drag = newValue.raw }
    }

    /// The most gusts a second.
    @inlinable public var maxGustFrequency: Fix128 {
        get { Fix128(raw: self.raw.max_gust_frequency) }
        set { self.raw.max_gust_frequency = newValue.raw }
    }

    /// The largest magnetic moment, in A m^2.
    @inlinable public var maxMagneticMoment: Fix128 {
        get { Fix128(raw: self.raw.max_magnetic_moment) }
        set { self.raw.max_magnetic_moment = newValue.raw }
    }

    /// The largest mass susceptibility, either way, in m^3/kg.
    @inlinable public var maxSusceptibility: Fix128 {
        get { Fix128(raw: self.raw.max_susceptibility) }
        set { self.raw.max_susceptibility = newValue.raw }
    }

    /// The most bodies in a force field's list.
    @inlinable public var maxFieldBodies: UInt32 {
        get { self.raw.max_field_bodies }
        set { self.raw.max_field_bodies = newValue }
    }

    /// The most points from which a hull is built.
    @inlinable public var maxHullPoints: UInt32 {
        get { self.raw.max_hull_points }
        set { self.raw.max_hull_points = newValue }
    }

    /// The most of those points that a hull keeps.
    @inlinable public var maxHullVertices: UInt32 {
        get { self.raw.max_hull_vertices }
        set { self.raw.max_hull_vertices = newValue }
    }

    /// The most cells in a height field.
    @inlinable public var maxHeightFieldCells: UInt32 {
        get { self.raw.max_height_field_cells }
        set { self.raw.max_height_field_cells = newValue }
    }

    /// The most materials in a world. Overrides for pairs of them have the same limit.
    @inlinable public var maxMaterials: UInt32 {
        get { self.raw.max_materials }
        set { self.raw.max_materials = newValue }
    }

    /// The most ignored pairs that one body, or one collider, is in.
    @inlinable public var maxIgnoredPairs: UInt32 {
        get { self.raw.max_ignored_pairs }
        set { self.raw.max_ignored_pairs = newValue }
    }

    /// How far ahead a time of impact is looked for, in s.
    @inlinable public var maxImpactTime: Fix128 {
        get { Fix128(raw: self.raw.max_impact_time) }
        set { self.raw.max_impact_time = newValue.raw }
    }

    /// The most that a shape turns while a time of impact is looked for, in rad.
    @inlinable public var maxImpactTurn: Fix128 {
        get { Fix128(raw: self.raw.max_impact_turn) }
        set { self.raw.max_impact_turn = newValue.raw }
    }

    /// The most bodies that one query ignores.
    @inlinable public var maxIgnoredBodies: UInt32 {
        get { self.raw.max_ignored_bodies }
        set { self.raw.max_ignored_bodies = newValue }
    }

    /// The most rays in a batch, or in a lidar's scan.
    @inlinable public var maxRays: UInt32 {
        get { self.raw.max_rays }
        set { self.raw.max_rays = newValue }
    }

    /// The most ticks between two samples of an inertial sensor.
    @inlinable public var maxIMUTicks: UInt32 {
        get { self.raw.max_imu_ticks }
        set { self.raw.max_imu_ticks = newValue }
    }

    /// The most data in an event of the game's own, in bytes.
    @inlinable public var maxEventDataSize: UInt32 {
        get { self.raw.max_event_data_size }
        set { self.raw.max_event_data_size = newValue }
    }

    /// However far one call has a replay play, only this many ticks at the end give effects.
    @inlinable public var maxReplayEffectTicks: UInt32 {
        get { self.raw.max_replay_effect_ticks }
        set { self.raw.max_replay_effect_ticks = newValue }
    }

    /// Any collider can be near this many others, and keep all its contacts and overlaps. It can be near any number
    /// unless many of those are near as many: a step then leaves some out, and warns.
    @inlinable public var maxNearbyColliders: UInt32 {
        get { self.raw.max_nearby_colliders }
        set { self.raw.max_nearby_colliders = newValue }
    }

    /// The furthest that a joint's limit, length or target may be from zero, in m or radians.
    @inlinable public var maxJointPosition: Fix128 {
        get { Fix128(raw: self.raw.max_joint_position) }
        set { self.raw.max_joint_position = newValue.raw }
    }

    /// The largest force of a motor or a spring, and the largest at which a joint breaks, in N or N m.
    @inlinable public var maxJointForce: Fix128 {
        get { Fix128(raw: self.raw.max_joint_force) }
        set { self.raw.max_joint_force = newValue.raw }
    }

    /// The largest stiffness of a joint's spring, and its largest damping.
    @inlinable public var maxJointStiffness: Fix128 {
        get { Fix128(raw: self.raw.max_joint_stiffness) }
        set { self.raw.max_joint_stiffness = newValue.raw }
    }

    /// The largest ratio of a gear, a rack or a pulley, either way. A pulley's is at least one over this.
    @inlinable public var maxJointRatio: Fix128 {
        get { Fix128(raw: self.raw.max_joint_ratio) }
        set { self.raw.max_joint_ratio = newValue.raw }
    }

    /// The smallest radius of a character, in m.
    @inlinable public var minCharacterRadius: Fix128 {
        get { Fix128(raw: self.raw.min_character_radius) }
        set { self.raw.min_character_radius = newValue.raw }
    }

    /// The largest height of a character, and its largest step and snap, in m.
    @inlinable public var maxCharacterHeight: Fix128 {
        get { Fix128(raw: self.raw.max_character_height) }
        set { self.raw.max_character_height = newValue.raw }
    }

    /// The steepest slope that a character may be allowed to walk on, in rad. It is just over 89 degrees.
    @inlinable public var maxCharacterSlope: Fix128 {
        get { Fix128(raw: self.raw.max_character_slope) }
        set { self.raw.max_character_slope = newValue.raw }
    }

    /// The furthest that one call moves a character, in m.
    @inlinable public var maxCharacterMove: Fix128 {
        get { Fix128(raw: self.raw.max_character_move) }
        set { self.raw.max_character_move = newValue.raw }
    }

    /// The largest acceleration of a character, in m/s^2.
    @inlinable public var maxCharacterAcceleration: Fix128 {
        get { Fix128(raw: self.raw.max_character_acceleration) }
        set { self.raw.max_character_acceleration = newValue.raw }
    }

    /// The longest coyote time and jump buffer, in s.
    @inlinable public var maxJumpGrace: Fix128 {
        get { Fix128(raw: self.raw.max_jump_grace) }
        set { self.raw.max_jump_grace = newValue.raw }
    }

    /// The largest ratio of a gear, or of the final drive.
    @inlinable public var maxDriveRatio: Fix128 {
        get { Fix128(raw: self.raw.max_drive_ratio) }
        set { self.raw.max_drive_ratio = newValue.raw }
    }

    /// The largest speed of an engine, in rad/s.
    @inlinable public var maxEngineSpeed: Fix128 {
        get { Fix128(raw: self.raw.max_engine_speed) }
        set { self.raw.max_engine_speed = newValue.raw }
    }

    /// The largest angle that a wheel steers by, either way, in rad.
    @inlinable public var maxSteerAngle: Fix128 {
        get { Fix128(raw: self.raw.max_steer_angle) }
        set { self.raw.max_steer_angle = newValue.raw }
    }

    /// The largest stiffness, damping, torque, inertia, drag, rate or time of a vehicle, each in its own unit.
    @inlinable public var maxVehicleSetting: Fix128 {
        get { Fix128(raw: self.raw.max_vehicle_setting) }
        set { self.raw.max_vehicle_setting = newValue.raw }
    }

    /// The shortest clip, in s.
    @inlinable public var minClipDuration: Fix128 {
        get { Fix128(raw: self.raw.min_clip_duration) }
        set { self.raw.min_clip_duration = newValue.raw }
    }

    /// The longest clip, and the furthest from zero that a time in one may be given, in s.
    @inlinable public var maxClipDuration: Fix128 {
        get { Fix128(raw: self.raw.max_clip_duration) }
        set { self.raw.max_clip_duration = newValue.raw }
    }

    /// The fastest that a clip plays or a weight fades, either way, in 1/s.
    @inlinable public var maxAnimationRate: Fix128 {
        get { Fix128(raw: self.raw.max_animation_rate) }
        set { self.raw.max_animation_rate = newValue.raw }
    }

    /// The smallest height of the humanoid preset, in m.
    @inlinable public var minHumanoidHeight: Fix128 {
        get { Fix128(raw: self.raw.min_humanoid_height) }
        set { self.raw.min_humanoid_height = newValue.raw }
    }

    /// The largest height of the humanoid preset, in m.
    @inlinable public var maxHumanoidHeight: Fix128 {
        get { Fix128(raw: self.raw.max_humanoid_height) }
        set { self.raw.max_humanoid_height = newValue.raw }
    }

    /// The smallest mass of the humanoid preset, in kg.
    @inlinable public var minHumanoidMass: Fix128 {
        get { Fix128(raw: self.raw.min_humanoid_mass) }
        set { self.raw.min_humanoid_mass = newValue.raw }
    }

    /// The most inertia that is added to a bone, in kg m^2.
    @inlinable public var maxAddedInertia: Fix128 {
        get { Fix128(raw: self.raw.max_added_inertia) }
        set { self.raw.max_added_inertia = newValue.raw }
    }

    /// The most hits that a character keeps from one step to the next.
    @inlinable public var maxCharacterHits: UInt32 {
        get { self.raw.max_character_hits }
        set { self.raw.max_character_hits = newValue }
    }

    /// The most wheels of one vehicle. Its axles have the same limit.
    @inlinable public var maxWheels: UInt32 {
        get { self.raw.max_wheels }
        set { self.raw.max_wheels = newValue }
    }

    /// The most forward gears.
    @inlinable public var maxGears: UInt32 {
        get { self.raw.max_gears }
        set { self.raw.max_gears = newValue }
    }

    /// The most points in an engine's torque curve.
    @inlinable public var maxTorquePoints: UInt32 {
        get { self.raw.max_torque_points }
        set { self.raw.max_torque_points = newValue }
    }

    /// The most bones in a ragdoll.
    @inlinable public var maxBones: UInt32 {
        get { self.raw.max_bones }
        set { self.raw.max_bones = newValue }
    }

    /// The most layers of clips on a ragdoll.
    @inlinable public var maxClipLayers: UInt32 {
        get { self.raw.max_clip_layers }
        set { self.raw.max_clip_layers = newValue }
    }

    /// The most goals of inverse kinematics on a ragdoll.
    @inlinable public var maxIKGoals: UInt32 {
        get { self.raw.max_ik_goals }
        set { self.raw.max_ik_goals = newValue }
    }

    /// The most keyframes in a clip.
    @inlinable public var maxKeyframes: UInt32 {
        get { self.raw.max_keyframes }
        set { self.raw.max_keyframes = newValue }
    }
}

extension Limits: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Limits, right: Limits) -> Bool {
        left.minSize == right.minSize
            && left.maxSize == right.maxSize
            && left.maxPosition == right.maxPosition
            && left.maxSpeed == right.maxSpeed
            && left.maxAngularSpeed == right.maxAngularSpeed
            && left.minMass == right.minMass
            && left.maxMass == right.maxMass
            && left.maxDensity == right.maxDensity
            && left.minGyrationRadius == right.minGyrationRadius
            && left.maxGyrationRadius == right.maxGyrationRadius
            && left.maxForce == right.maxForce
            && left.maxImpulse == right.maxImpulse
            && left.maxTorque == right.maxTorque
            && left.maxLever == right.maxLever
            && left.maxGravity == right.maxGravity
            && left.maxGravityScale == right.maxGravityScale
            && left.maxDamping == right.maxDamping
            && left.maxFriction == right.maxFriction
            && left.maxTickRate == right.maxTickRate
            && left.maxSubsteps == right.maxSubsteps
            && left.maxObjects == right.maxObjects
            && left.maxMeshSize == right.maxMeshSize
            && left.maxThreads == right.maxThreads
            && left.maxDownloadBytes == right.maxDownloadBytes
            && left.maxSnapshotBytes == right.maxSnapshotBytes
            && left.maxReplayBytes == right.maxReplayBytes
            && left.maxWorldDataBytes == right.maxWorldDataBytes
            && left.maxBodyDataBytes == right.maxBodyDataBytes
            && left.maxRingCapacity == right.maxRingCapacity
            && left.maxPlayers == right.maxPlayers
            && left.maxPeers == right.maxPeers
            && left.maxInputSize == right.maxInputSize
            && left.maxWindow == right.maxWindow
            && left.maxPacketSize == right.maxPacketSize
            && left.maxRollingResistance == right.maxRollingResistance
            && left.maxSleepTime == right.maxSleepTime
            && left.meshShellThickness == right.meshShellThickness
            && left.maxFieldSize == right.maxFieldSize
            && left.maxFieldStrength == right.maxFieldStrength
            && left.maxDrag == right.maxDrag
            && left.maxGustFrequency == right.maxGustFrequency
            && left.maxMagneticMoment == right.maxMagneticMoment
            && left.maxSusceptibility == right.maxSusceptibility
            && left.maxFieldBodies == right.maxFieldBodies
            && left.maxHullPoints == right.maxHullPoints
            && left.maxHullVertices == right.maxHullVertices
            && left.maxHeightFieldCells == right.maxHeightFieldCells
            && left.maxMaterials == right.maxMaterials
            && left.maxIgnoredPairs == right.maxIgnoredPairs
            && left.maxImpactTime == right.maxImpactTime
            && left.maxImpactTurn == right.maxImpactTurn
            && left.maxIgnoredBodies == right.maxIgnoredBodies
            && left.maxRays == right.maxRays
            && left.maxIMUTicks == right.maxIMUTicks
            && left.maxEventDataSize == right.maxEventDataSize
            && left.maxReplayEffectTicks == right.maxReplayEffectTicks
            && left.maxNearbyColliders == right.maxNearbyColliders
            && left.maxJointPosition == right.maxJointPosition
            && left.maxJointForce == right.maxJointForce
            && left.maxJointStiffness == right.maxJointStiffness
            && left.maxJointRatio == right.maxJointRatio
            && left.minCharacterRadius == right.minCharacterRadius
            && left.maxCharacterHeight == right.maxCharacterHeight
            && left.maxCharacterSlope == right.maxCharacterSlope
            && left.maxCharacterMove == right.maxCharacterMove
            && left.maxCharacterAcceleration == right.maxCharacterAcceleration
            && left.maxJumpGrace == right.maxJumpGrace
            && left.maxDriveRatio == right.maxDriveRatio
            && left.maxEngineSpeed == right.maxEngineSpeed
            && left.maxSteerAngle == right.maxSteerAngle
            && left.maxVehicleSetting == right.maxVehicleSetting
            && left.minClipDuration == right.minClipDuration
            && left.maxClipDuration == right.maxClipDuration
            && left.maxAnimationRate == right.maxAnimationRate
            && left.minHumanoidHeight == right.minHumanoidHeight
            && left.maxHumanoidHeight == right.maxHumanoidHeight
            && left.minHumanoidMass == right.minHumanoidMass
            && left.maxAddedInertia == right.maxAddedInertia
            && left.maxCharacterHits == right.maxCharacterHits
            && left.maxWheels == right.maxWheels
            && left.maxGears == right.maxGears
            && left.maxTorquePoints == right.maxTorquePoints
            && left.maxBones == right.maxBones
            && left.maxClipLayers == right.maxClipLayers
            && left.maxIKGoals == right.maxIKGoals
            && left.maxKeyframes == right.maxKeyframes
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.minSize)
        hasher.combine(self.maxSize)
        hasher.combine(self.maxPosition)
        hasher.combine(self.maxSpeed)
        hasher.combine(self.maxAngularSpeed)
        hasher.combine(self.minMass)
        hasher.combine(self.maxMass)
        hasher.combine(self.maxDensity)
        hasher.combine(self.minGyrationRadius)
        hasher.combine(self.maxGyrationRadius)
        hasher.combine(self.maxForce)
        hasher.combine(self.maxImpulse)
        hasher.combine(self.maxTorque)
        hasher.combine(self.maxLever)
        hasher.combine(self.maxGravity)
        hasher.combine(self.maxGravityScale)
        hasher.combine(self.maxDamping)
        hasher.combine(self.maxFriction)
        hasher.combine(self.maxTickRate)
        hasher.combine(self.maxSubsteps)
        hasher.combine(self.maxObjects)
        hasher.combine(self.maxMeshSize)
        hasher.combine(self.maxThreads)
        hasher.combine(self.maxDownloadBytes)
        hasher.combine(self.maxSnapshotBytes)
        hasher.combine(self.maxReplayBytes)
        hasher.combine(self.maxWorldDataBytes)
        hasher.combine(self.maxBodyDataBytes)
        hasher.combine(self.maxRingCapacity)
        hasher.combine(self.maxPlayers)
        hasher.combine(self.maxPeers)
        hasher.combine(self.maxInputSize)
        hasher.combine(self.maxWindow)
        hasher.combine(self.maxPacketSize)
        hasher.combine(self.maxRollingResistance)
        hasher.combine(self.maxSleepTime)
        hasher.combine(self.meshShellThickness)
        hasher.combine(self.maxFieldSize)
        hasher.combine(self.maxFieldStrength)
        hasher.combine(self.maxDrag)
        hasher.combine(self.maxGustFrequency)
        hasher.combine(self.maxMagneticMoment)
        hasher.combine(self.maxSusceptibility)
        hasher.combine(self.maxFieldBodies)
        hasher.combine(self.maxHullPoints)
        hasher.combine(self.maxHullVertices)
        hasher.combine(self.maxHeightFieldCells)
        hasher.combine(self.maxMaterials)
        hasher.combine(self.maxIgnoredPairs)
        hasher.combine(self.maxImpactTime)
        hasher.combine(self.maxImpactTurn)
        hasher.combine(self.maxIgnoredBodies)
        hasher.combine(self.maxRays)
        hasher.combine(self.maxIMUTicks)
        hasher.combine(self.maxEventDataSize)
        hasher.combine(self.maxReplayEffectTicks)
        hasher.combine(self.maxNearbyColliders)
        hasher.combine(self.maxJointPosition)
        hasher.combine(self.maxJointForce)
        hasher.combine(self.maxJointStiffness)
        hasher.combine(self.maxJointRatio)
        hasher.combine(self.minCharacterRadius)
        hasher.combine(self.maxCharacterHeight)
        hasher.combine(self.maxCharacterSlope)
        hasher.combine(self.maxCharacterMove)
        hasher.combine(self.maxCharacterAcceleration)
        hasher.combine(self.maxJumpGrace)
        hasher.combine(self.maxDriveRatio)
        hasher.combine(self.maxEngineSpeed)
        hasher.combine(self.maxSteerAngle)
        hasher.combine(self.maxVehicleSetting)
        hasher.combine(self.minClipDuration)
        hasher.combine(self.maxClipDuration)
        hasher.combine(self.maxAnimationRate)
        hasher.combine(self.minHumanoidHeight)
        hasher.combine(self.maxHumanoidHeight)
        hasher.combine(self.minHumanoidMass)
        hasher.combine(self.maxAddedInertia)
        hasher.combine(self.maxCharacterHits)
        hasher.combine(self.maxWheels)
        hasher.combine(self.maxGears)
        hasher.combine(self.maxTorquePoints)
        hasher.combine(self.maxBones)
        hasher.combine(self.maxClipLayers)
        hasher.combine(self.maxIKGoals)
        hasher.combine(self.maxKeyframes)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "minSize": self.minSize,
            "maxSize": self.maxSize,
            "maxPosition": self.maxPosition,
            "maxSpeed": self.maxSpeed,
            "maxAngularSpeed": self.maxAngularSpeed,
            "minMass": self.minMass,
            "maxMass": self.maxMass,
            "maxDensity": self.maxDensity,
            "minGyrationRadius": self.minGyrationRadius,
            "maxGyrationRadius": self.maxGyrationRadius,
            "maxForce": self.maxForce,
            "maxImpulse": self.maxImpulse,
            "maxTorque": self.maxTorque,
            "maxLever": self.maxLever,
            "maxGravity": self.maxGravity,
            "maxGravityScale": self.maxGravityScale,
            "maxDamping": self.maxDamping,
            "maxFriction": self.maxFriction,
            "maxTickRate": self.maxTickRate,
            "maxSubsteps": self.maxSubsteps,
            "maxObjects": self.maxObjects,
            "maxMeshSize": self.maxMeshSize,
            "maxThreads": self.maxThreads,
            "maxDownloadBytes": self.maxDownloadBytes,
            "maxSnapshotBytes": self.maxSnapshotBytes,
            "maxReplayBytes": self.maxReplayBytes,
            "maxWorldDataBytes": self.maxWorldDataBytes,
            "maxBodyDataBytes": self.maxBodyDataBytes,
            "maxRingCapacity": self.maxRingCapacity,
            "maxPlayers": self.maxPlayers,
            "maxPeers": self.maxPeers,
            "maxInputSize": self.maxInputSize,
            "maxWindow": self.maxWindow,
            "maxPacketSize": self.maxPacketSize,
            "maxRollingResistance": self.maxRollingResistance,
            "maxSleepTime": self.maxSleepTime,
            "meshShellThickness": self.meshShellThickness,
            "maxFieldSize": self.maxFieldSize,
            "maxFieldStrength": self.maxFieldStrength,
            "maxDrag": self.maxDrag,
            "maxGustFrequency": self.maxGustFrequency,
            "maxMagneticMoment": self.maxMagneticMoment,
            "maxSusceptibility": self.maxSusceptibility,
            "maxFieldBodies": self.maxFieldBodies,
            "maxHullPoints": self.maxHullPoints,
            "maxHullVertices": self.maxHullVertices,
            "maxHeightFieldCells": self.maxHeightFieldCells,
            "maxMaterials": self.maxMaterials,
            "maxIgnoredPairs": self.maxIgnoredPairs,
            "maxImpactTime": self.maxImpactTime,
            "maxImpactTurn": self.maxImpactTurn,
            "maxIgnoredBodies": self.maxIgnoredBodies,
            "maxRays": self.maxRays,
            "maxIMUTicks": self.maxIMUTicks,
            "maxEventDataSize": self.maxEventDataSize,
            "maxReplayEffectTicks": self.maxReplayEffectTicks,
            "maxNearbyColliders": self.maxNearbyColliders,
            "maxJointPosition": self.maxJointPosition,
            "maxJointForce": self.maxJointForce,
            "maxJointStiffness": self.maxJointStiffness,
            "maxJointRatio": self.maxJointRatio,
            "minCharacterRadius": self.minCharacterRadius,
            "maxCharacterHeight": self.maxCharacterHeight,
            "maxCharacterSlope": self.maxCharacterSlope,
            "maxCharacterMove": self.maxCharacterMove,
            "maxCharacterAcceleration": self.maxCharacterAcceleration,
            "maxJumpGrace": self.maxJumpGrace,
            "maxDriveRatio": self.maxDriveRatio,
            "maxEngineSpeed": self.maxEngineSpeed,
            "maxSteerAngle": self.maxSteerAngle,
            "maxVehicleSetting": self.maxVehicleSetting,
            "minClipDuration": self.minClipDuration,
            "maxClipDuration": self.maxClipDuration,
            "maxAnimationRate": self.maxAnimationRate,
            "minHumanoidHeight": self.minHumanoidHeight,
            "maxHumanoidHeight": self.maxHumanoidHeight,
            "minHumanoidMass": self.minHumanoidMass,
            "maxAddedInertia": self.maxAddedInertia,
            "maxCharacterHits": self.maxCharacterHits,
            "maxWheels": self.maxWheels,
            "maxGears": self.maxGears,
            "maxTorquePoints": self.maxTorquePoints,
            "maxBones": self.maxBones,
            "maxClipLayers": self.maxClipLayers,
            "maxIKGoals": self.maxIKGoals,
            "maxKeyframes": self.maxKeyframes,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}
