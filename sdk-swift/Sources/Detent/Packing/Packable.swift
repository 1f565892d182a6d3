/// Game data or an input, as the bytes of a packed little-endian struct. Peers in other languages get the same bytes
/// from a struct with the same fields. A Swift struct's own memory will not do, since its padding holds anything.
///
/// Every value of a type has the same size, which is found by unpacking one from zeros. So that must succeed, and must
/// have no other effect.
public protocol Packable {
    /// Reads each field, in order.
    init(unpacking reader: inout PackedReader) throws

    /// Writes each field, in the same order.
    func pack(into writer: inout PackedWriter)
}

/// Gives a `Packable` its fields.
public struct PackedReader {
    fileprivate var bytes: [UInt8] = []

    /// In bytes. It goes on past the end, where all are zero, so that it measures a type.
    fileprivate var position = 0

    /// Reads the next field.
    public mutating func read<Field: Packable>(_: Field.Type = Field.self) throws -> Field {
        try Field(unpacking: &self)
    }

    mutating func readByte() -> UInt8 {
        defer { position += 1 }
        return position < bytes.count ? bytes[position] : 0
    }
}

/// Takes the fields of a `Packable`.
public struct PackedWriter {
    var bytes: [UInt8] = []

    /// Writes the next field.
    public mutating func write(_ field: some Packable) {
        field.pack(into: &self)
    }
}

extension Packable {
    /// Its bytes. They must have the size that is read, or the mistake would show only on a later tick.
    func packed(named name: String) throws -> [UInt8] {
        var writer = PackedWriter()
        writer.write(self)
        let size = try Self.packedSize()
        guard writer.bytes.count == size else {
            let message = "\(name): \(Self.self) writes \(writer.bytes.count) bytes, but reads \(size)"
            throw DetentError(status: .invalidValue, message: message)
        }
        return writer.bytes
    }

    /// The size is checked first, so that the initialiser never sees the bytes of another type.
    static func unpacked(from bytes: [UInt8], named name: String) throws -> Self {
        func require(size: Int) throws {
            guard bytes.isEmpty || bytes.count == size else {
                let message = "\(name): holds \(bytes.count) bytes, but \(Self.self) reads \(size)"
                throw DetentError(status: .invalidValue, message: message)
            }
        }
        try require(size: packedSize())
        var reader = PackedReader(bytes: bytes)
        let value = try reader.read(Self.self)
        try require(size: reader.position)
        return value
    }

    private static func packedSize() throws -> Int {
        var reader = PackedReader()
        _ = try reader.read(Self.self)
        return reader.position
    }
}
