// Builds a scene, steps, saves a checkpoint, adds a body, restores, and steps. Then each solver runs a playground of
// joints, a character, a car and a ragdoll. Every SDK prints the same for this.

import Detent

/// A plane, and a ramp of two triangles.
func addGround(to world: World) throws -> Body {
    let ground = try world.createBody(BodyDef(bodyType: .static))
    try ground.createCollider(.plane(normal: .unitY))
    let vertices = [Vec3(1, 0, -3), Vec3(1, 0, 3), Vec3(6, 1, 3), Vec3(6, 1, -3)]
    let triangles = [Triangle(a: 0, b: 1, c: 2), Triangle(a: 0, b: 2, c: 3)]
    try ground.createCollider(.mesh(vertices: vertices, triangles: triangles))
    return ground
}

/// Stacks crates from the bottom up, each turned a little further.
func addCrates(to world: World, count: Int) throws -> [Body] {
    let box = try Shape.box(halfExtents: Vec3(repeating: .half))
    return try (0..<count).map { index in
        let level = Fix128(index)
        let rotation = try Quat(axis: .unitY, angle: level / 10)
        let crate = try world.createBody(BodyDef(position: Vec3(0, level + .half, 0), rotation: rotation))
        try crate.createCollider(box, def: ColliderDef(friction: 2 / 5))
        return crate
    }
}

/// The ball starts level with its pivot, 4 m away.
func addWreckingBall(to world: World, hangingFrom ground: Body) throws {
    let ball = try world.createBody(BodyDef(position: Vec3(-5, 7, 0), mass: 3000))
    try ball.createCollider(.sphere(radius: 4 / 5))
    let rope = JointDef(bodyA: ground.handle, bodyB: ball.handle, anchorA: Vec3(-1, 7, 0), anchorB: Vec3(4, 0, 0))
    try world.createJoint(rope)
}

/// An upright capsule that runs into the stack.
func addIntruder(to world: World) throws {
    let def = BodyDef(position: Vec3(0, 1, 3), velocity: Vec3(0, 0, -10), userData: 42, locks: .angular)
    try world.createBody(def).createCollider(.capsule(halfHeight: .half, radius: .half))
}

func hexadecimal(_ checksum: UInt64) -> String {
    let digits = String(checksum, radix: 16)
    return String(repeating: "0", count: 16 - digits.count) + digits
}

func addBox(to world: World, at position: Vec3, halfExtents: Vec3, mass: Fix128) throws -> Body {
    let body = try world.createBody(BodyDef(position: position, mass: mass))
    try body.createCollider(.box(halfExtents: halfExtents))
    return body
}

/// A motor swings it open, as far as its limit of 1 radian.
func addDoor(to world: World, on ground: Body) throws -> Joint {
    let door = try addBox(to: world, at: Vec3(0, 3, 10), halfExtents: Vec3(repeating: .half), mass: 10)
    var def = try world.jointDef(.hinge, between: ground, and: door, at: Vec3(-1, 3, 10), axis: .unitY)
    def.limits = .hard(low: 0, high: 1)
    let hinge = try world.createJoint(def)
    try hinge.setMotor(Motor(velocity: 2, maxForce: 200))
    return hinge
}

/// It rises 2 m along the joint's x, which points up, and is free to turn a little about that.
func addLift(to world: World, on ground: Body) throws -> Joint {
    let lift = try addBox(to: world, at: Vec3(5, 3, 10), halfExtents: Vec3(repeating: .half), mass: 10)
    var def = try world.jointDef(.sixAxis, between: ground, and: lift, at: Vec3(5, 3, 10), axis: .unitY)
    def.linearX.motor = Motor(position: 2, spring: Spring(hertz: 3, dampingRatio: 1), maxForce: 5000)
    def.angularX = .limited(low: -.half, high: .half)
    (def.linearY, def.linearZ, def.angularY, def.angularZ) = (.locked, .locked, .locked, .locked)
    return try world.createJoint(def)
}

/// Its joint bears its weight, but not a blow.
func addLamp(to world: World, on ground: Body) throws -> Body {
    let lamp = try addBox(to: world, at: Vec3(10, 3, 10), halfExtents: Vec3(repeating: .half), mass: 10)
    var def = try world.jointDef(.fixed, between: ground, and: lamp, at: Vec3(10, 4, 10), axis: .unitY)
    def.breakForce = 1000
    def.userData = 9
    try world.createJoint(def)
    return lamp
}

/// It walks up the ramp.
func addWalker(to world: World) throws -> CharacterController {
    let walker = try world.createCharacter()
    try walker.setInput(CharacterInput(movement: .unitX))
    return walker
}

/// It pulls away in a curve.
func addCar(to world: World) throws -> Vehicle {
    let chassis = try addBox(to: world, at: Vec3(-10, 1, 0), halfExtents: Vec3(1, .half, 2), mass: 1200)
    let car = try world.createCar(chassis: chassis, forward: .unitZ, up: .unitY)
    try car.setInput(VehicleInput(throttle: 1, steering: .half))
    return car
}

/// A humanoid whose clip turns its head by half a radian in a second, and back.
func addDancer(to world: World) throws -> Ragdoll {
    let dancer = try world.createRagdoll(.humanoid(height: 7 / 4, mass: 70), def: RagdollDef(position: Vec3(0, 0, -10)))
    let head = HumanoidBone.head.rawValue
    let keyframes = [
        Keyframe(bone: head, time: 0, position: .zero, rotation: .identity),
        Keyframe(bone: head, time: 1, position: .zero, rotation: try Quat(axis: .unitY, angle: .half)),
    ]
    let clip = try world.createClip(keyframes: keyframes, def: ClipDef(looping: true, duration: 2))
    try dancer.setLayers([ClipLayer(clip: clip.handle)])
    try dancer.setBlend(1)
    return dancer
}

func playPlayground(with solver: SolverType) throws {
    let world = try World(settings: Settings(solver: solver))
    let ground = try addGround(to: world)
    let door = try addDoor(to: world, on: ground)
    let lift = try addLift(to: world, on: ground)
    let lamp = try addLamp(to: world, on: ground)
    let walker = try addWalker(to: world)
    let car = try addCar(to: world)
    let dancer = try addDancer(to: world)
    try world.step(ticks: 59)
    try lamp.applyImpulse(Vec3(0, -100, 0))
    try world.step()

    print("solver", solver)
    for event in try world.events() where event.eventType == .jointBreak {
        print("broken", try Joint(world: world, handle: event.joint).userData)
    }
    print("door", try door.state.position)
    print("lift", try lift.state.travel.x)
    print("walker", try walker.state.position.x)
    print("car", try car.state.speed)
    print("dancer", try dancer.pose(in: .local)[Int(HumanoidBone.head.rawValue)].rotation.y)
    print("checksum", try hexadecimal(world.checksum))
}

let world = try World(settings: Settings(seed: 7))
let ground = try addGround(to: world)
let topCrate = try addCrates(to: world, count: 5)[4]
try addWreckingBall(to: world, hangingFrom: ground)
try world.step(ticks: 30)

let checkpoint = try world.createCheckpoint()
try addIntruder(to: world)
try world.step(ticks: 30)
print("detour", try hexadecimal(world.checksum))

try world.restoreCheckpoint(checkpoint)
try topCrate.applyImpulse(world.randomUnitVector() * 2000)
try world.step(ticks: 120)
print("height", try topCrate.pose.position.y)
print("checksum", try hexadecimal(world.checksum))

try playPlayground(with: .tgs)
try playPlayground(with: .xpbd)
