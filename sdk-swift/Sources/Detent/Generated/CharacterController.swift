// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A character within its world.
public struct CharacterController: WorldPart, Hashable, Sendable {
    /// The world that it is in, which it keeps alive.
    public let world: World

    /// What names it within that world.
    public let handle: CharacterHandle

    /// Binds a handle to a world. Its members throw `Status.staleHandle` while the handle names nothing there.
    public init(world: World, handle: CharacterHandle) {
        self.world = world
        self.handle = handle
    }

    /// Removes a character with its body. Removing that body does the same.
    public func remove() throws {
        let result = detent_character_remove(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Whether the character exists in its world: it was created, and has not been removed.
    public var isValid: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_character_is_valid(self.world.raw, self.handle.raw, &out)
            if Status(rawValue: result) == .staleHandle { return false }
            try Native.check(result, keeping: self.world)
            return out != 0
        }
    }

    /// A character's kinematic body, which hits and events name. Its origin is at the feet. Its type cannot change, and
    /// velocities and targets that are given to it are ignored.
    public var body: Body {
        get throws {
            var out = DetentBody()
            let result = detent_character_get_body(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Body(world: self.world, handle: BodyHandle(raw: out))
        }
    }

    /// A character's capsule collider. It lies a sixteenth of the radius inside the character, and cannot be removed.
    public var collider: Collider {
        get throws {
            var out = DetentCollider()
            let result = detent_character_get_collider(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Collider(world: self.world, handle: ColliderHandle(raw: out))
        }
    }

    /// All of a character as it is now. Change fields and pass it to `CharacterController.setDef(_:)`.
    public func def() throws -> CharacterDef {
        var out = DetentCharacterDef()
        let result = detent_character_get_def(
            self.world.raw,
            self.handle.raw,
            &out,
            MemoryLayout<DetentCharacterDef>.stride
        )
        try Native.check(result, keeping: self.world)
        return CharacterDef(raw: out)
    }

    /// Changes anything about a character. Its feet stay where they are when its size changes.
    public func setDef(_ def: CharacterDef) throws {
        var def = def.raw
        let result = detent_character_set_def(self.world.raw, self.handle.raw, &def)
        try Native.check(result, keeping: self.world)
    }

    /// Where a character is, how it moves and what it stands on.
    public var state: CharacterState {
        get throws {
            var out = DetentCharacterState()
            let result = detent_character_get_state(
                self.world.raw,
                self.handle.raw,
                &out,
                MemoryLayout<DetentCharacterState>.stride
            )
            try Native.check(result, keeping: self.world)
            return CharacterState(raw: out)
        }
    }

    /// What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground that
    /// it landed on. Their `distance` and `depth` are 0.
    public func hits() throws -> [Hit] {
        var out: [Hit] = []
        try self.getHits(into: &out)
        return out
    }

    /// What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground that
    /// it landed on. Their `distance` and `depth` are 0.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getHits(into out: inout [Hit]) throws {
        let result = Native.fill(&out, as: DetentHit.self) { out, outCapacity, outCount in
            detent_character_get_hits(
                self.world.raw,
                self.handle.raw,
                out,
                outCapacity,
                MemoryLayout<DetentHit>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// The input that a character was last given.
    public func input() throws -> CharacterInput {
        var out = DetentCharacterInput()
        let result = detent_character_get_input(
            self.world.raw,
            self.handle.raw,
            &out,
            MemoryLayout<DetentCharacterInput>.stride
        )
        try Native.check(result, keeping: self.world)
        return CharacterInput(raw: out)
    }

    /// Sets what a character's player holds down, for the next step and all after it. A character under
    /// `CharacterControl.manual` heeds only `crouch`.
    public func setInput(_ input: CharacterInput) throws {
        var input = input.raw
        let result = detent_character_set_input(self.world.raw, self.handle.raw, &input)
        try Native.check(result, keeping: self.world)
    }

    /// Moves a character at once, in m. It slides along what is in its way, climbs steps, and stays on the ground
    /// unless `displacement` goes up. The bodies that it runs into are pushed in the next step.
    public func move(by displacement: Vec3) throws -> CharacterMove {
        var displacement = displacement.raw
        var out = DetentCharacterMove()
        let result = detent_character_move(
            self.world.raw,
            self.handle.raw,
            &displacement,
            &out,
            MemoryLayout<DetentCharacterMove>.stride
        )
        try Native.check(result, keeping: self.world)
        return CharacterMove(raw: out)
    }

    /// Where a character's feet are, and how it is turned.
    public var pose: Pose {
        get throws {
            var out = DetentPose()
            let result = detent_character_get_pose(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Pose(raw: out)
        }
    }

    /// Puts a character's feet somewhere at once, through whatever is between, or turns it. Its velocity stays as it
    /// is.
    public func setPose(_ pose: Pose) throws {
        var pose = pose.raw
        let result = detent_character_set_pose(self.world.raw, self.handle.raw, &pose)
        try Native.check(result, keeping: self.world)
    }

    /// A character's velocity in the world, in m/s.
    public var velocity: Vec3 {
        get throws {
            var out = DetentVec3()
            let result = detent_character_get_velocity(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Vec3(raw: out)
        }
    }

    /// Sets a character's velocity. One that goes up takes it off the ground, as a spring would.
    public func setVelocity(_ velocity: Vec3) throws {
        var velocity = velocity.raw
        let result = detent_character_set_velocity(self.world.raw, self.handle.raw, &velocity)
        try Native.check(result, keeping: self.world)
    }

    /// A character's `userData`.
    public var userData: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_character_get_user_data(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }
}

/// Names a `CharacterController` without its world: for fields, bulk calls and the game's own state.
public struct CharacterHandle: Hashable, Sendable, BitwiseCopyable {
    /// Zero names nothing.
    public var bits: UInt64

    /// The handle with these bits.
    public init(bits: UInt64 = 0) {
        self.bits = bits
    }

    @usableFromInline
    init(raw: DetentCharacter) {
        bits = raw.bits
    }

    @usableFromInline var raw: DetentCharacter { DetentCharacter(bits: bits) }
}
