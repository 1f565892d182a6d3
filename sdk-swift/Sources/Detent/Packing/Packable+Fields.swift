// `Int` and `UInt` are left out, since their size depends on the machine. So are floats, which must not reach a tick.
extension Int8: Packable {}
extension Int16: Packable {}
extension Int32: Packable {}
extension Int64: Packable {}
extension UInt8: Packable {}
extension UInt16: Packable {}
extension UInt32: Packable {}
extension UInt64: Packable {}

extension Packable where Self: FixedWidthInteger {
    /// Reads its bytes, lowest first.
    public init(unpacking reader: inout PackedReader) {
        self = 0
        for shift in stride(from: 0, to: Self.bitWidth, by: UInt8.bitWidth) {
            self |= Self(truncatingIfNeeded: reader.readByte()) << shift
        }
    }

    /// Writes its bytes, lowest first.
    public func pack(into writer: inout PackedWriter) {
        withUnsafeBytes(of: littleEndian) { writer.bytes += $0 }
    }
}

extension Bool: Packable {
    /// Reads 1 byte, which is true unless it is 0.
    public init(unpacking reader: inout PackedReader) {
        self = reader.readByte() != 0
    }

    /// Writes 1 byte: 0 or 1.
    public func pack(into writer: inout PackedWriter) {
        writer.write(UInt8(self ? 1 : 0))
    }
}

extension Fix128: Packable {
    /// Reads 16 bytes: `hi`, and then `lo`.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(hi: reader.read(), lo: reader.read())
    }

    /// Writes 16 bytes: `hi`, and then `lo`.
    public func pack(into writer: inout PackedWriter) {
        writer.write(hi)
        writer.write(lo)
    }
}

extension Vec3: Packable {
    /// Reads 48 bytes: x, y and z.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(x: reader.read(), y: reader.read(), z: reader.read())
    }

    /// Writes 48 bytes: x, y and z.
    public func pack(into writer: inout PackedWriter) {
        writer.write(x)
        writer.write(y)
        writer.write(z)
    }
}

extension Quat: Packable {
    /// Reads 64 bytes: x, y, z and w.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(x: reader.read(), y: reader.read(), z: reader.read(), w: reader.read())
    }

    /// Writes 64 bytes: x, y, z and w.
    public func pack(into writer: inout PackedWriter) {
        writer.write(x)
        writer.write(y)
        writer.write(z)
        writer.write(w)
    }
}

extension BodyHandle: Packable {
    /// Reads 8 bytes.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(bits: reader.read())
    }

    /// Writes 8 bytes.
    public func pack(into writer: inout PackedWriter) {
        writer.write(bits)
    }
}

extension ColliderHandle: Packable {
    /// Reads 8 bytes.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(bits: reader.read())
    }

    /// Writes 8 bytes.
    public func pack(into writer: inout PackedWriter) {
        writer.write(bits)
    }
}

extension JointHandle: Packable {
    /// Reads 8 bytes.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(bits: reader.read())
    }

    /// Writes 8 bytes.
    public func pack(into writer: inout PackedWriter) {
        writer.write(bits)
    }
}

extension FieldHandle: Packable {
    /// Reads 8 bytes.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(bits: reader.read())
    }

    /// Writes 8 bytes.
    public func pack(into writer: inout PackedWriter) {
        writer.write(bits)
    }
}

extension CharacterHandle: Packable {
    /// Reads 8 bytes.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(bits: reader.read())
    }

    /// Writes 8 bytes.
    public func pack(into writer: inout PackedWriter) {
        writer.write(bits)
    }
}

extension VehicleHandle: Packable {
    /// Reads 8 bytes.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(bits: reader.read())
    }

    /// Writes 8 bytes.
    public func pack(into writer: inout PackedWriter) {
        writer.write(bits)
    }
}

extension RagdollHandle: Packable {
    /// Reads 8 bytes.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(bits: reader.read())
    }

    /// Writes 8 bytes.
    public func pack(into writer: inout PackedWriter) {
        writer.write(bits)
    }
}

extension ClipHandle: Packable {
    /// Reads 8 bytes.
    public init(unpacking reader: inout PackedReader) throws {
        try self.init(bits: reader.read())
    }

    /// Writes 8 bytes.
    public func pack(into writer: inout PackedWriter) {
        writer.write(bits)
    }
}
