namespace UnityEngine
{
    /// <summary>Only affine ones, as the images of the three axes and of the origin.</summary>
    public partial struct Matrix4x4
    {
        private Vector3 _x;
        private Vector3 _y;
        private Vector3 _z;
        private Vector3 _origin;

        public static Matrix4x4 identity => TRS(Vector3.zero, Quaternion.identity, Vector3.one);

        public static Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs) => new Matrix4x4
        {
            _x = lhs.MultiplyVector(rhs._x),
            _y = lhs.MultiplyVector(rhs._y),
            _z = lhs.MultiplyVector(rhs._z),
            _origin = lhs.MultiplyPoint3x4(rhs._origin),
        };

        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) => new Matrix4x4
        {
            _x = q * Vector3.right * s.x,
            _y = q * Vector3.up * s.y,
            _z = q * Vector3.forward * s.z,
            _origin = pos,
        };

        public Vector3 MultiplyVector(Vector3 vector) => (_x * vector.x) + (_y * vector.y) + (_z * vector.z);

        public Vector3 MultiplyPoint3x4(Vector3 point) => MultiplyVector(point) + _origin;
    }
}
