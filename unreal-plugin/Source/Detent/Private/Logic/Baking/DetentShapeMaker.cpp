#include "Logic/Baking/DetentShapeMaker.h"

namespace DetentBaking
{
namespace
{

/** The rows of a height field run against Unreal's Y. */
template <typename TWrite>
FJson GridRows(int32_t SizeX, int32_t SizeY, TWrite Write)
{
	std::vector<FJson> Rows;
	for (int32_t Y = SizeY - 1; Y >= 0; --Y)
	{
		std::vector<FJson> Row;
		Row.reserve(static_cast<size_t>(SizeX));
		for (int32_t X = 0; X < SizeX; ++X)
		{
			Row.push_back(Write(static_cast<size_t>(Y) * static_cast<size_t>(SizeX) + static_cast<size_t>(X)));
		}
		Rows.push_back(JsonList(Row, ","));
	}
	return JsonList(Rows);
}

} // namespace

FShapeMaker::FShapeMaker(const FPlacement& InPlacement, bool bTurnAll)
	: Placement(InPlacement),
	  Stretch(Absolute(InPlacement.Scale)),
	  OptionalTurn(bTurnAll ? ETurn::Upright : ETurn::None)
{
}

FShapeMaker FShapeMaker::At(const FPlacement& Child) const
{
	return FShapeMaker(Placement.Place(Child), OptionalTurn != ETurn::None);
}

FBakedShape FShapeMaker::Sphere(DetentFix128 Radius) const
{
	FBakedShape Shape = Primitive("sphere", OptionalTurn);
	Shape.Fields.Number("radius", Multiply(Radius, Least(Across(One), Along(One))), EQuantity::Length);
	return Shape;
}

FBakedShape FShapeMaker::Box(const DetentVec3& Extent) const
{
	return Sized("box", OptionalTurn, "half_extents", Extent);
}

FBakedShape FShapeMaker::Ellipsoid(const DetentVec3& Radii) const
{
	return Sized("ellipsoid", OptionalTurn, "radii", Radii);
}

FBakedShape FShapeMaker::Wedge(const DetentVec3& Extent) const
{
	return Sized("wedge", ETurn::Upright, "half_extents", Extent);
}

FBakedShape FShapeMaker::Capsule(DetentFix128 Radius, DetentFix128 HalfHeight) const
{
	return Standing("capsule", Across(Radius), Greatest(Zero, Subtract(Along(HalfHeight), Across(Radius))));
}

FBakedShape FShapeMaker::Sphyl(DetentFix128 Radius, DetentFix128 Length) const
{
	const DetentFix128 Reach = Along(Add(Multiply(Length, Half), Radius));
	const DetentFix128 Scaled = Least(Multiply(Radius, Greatest(Stretch.x, Stretch.y)), Reach);
	return Standing("capsule", Scaled, Subtract(Reach, Scaled));
}

FBakedShape FShapeMaker::TaperedCapsule(DetentFix128 Bottom, DetentFix128 Top, DetentFix128 HalfHeight) const
{
	const DetentFix128 Caps = Multiply(Across(Add(Bottom, Top)), Half);
	FBakedShape Shape = Tapered("tapered_capsule", Bottom, Top, Greatest(Zero, Subtract(Along(HalfHeight), Caps)));
	// The scene file's origin is midway between the centres of the caps.
	const DetentVec3 Rise = {Zero, Multiply(Across(Subtract(Bottom, Top)), Half), Zero};
	Shape.Placement.Position = Add(Shape.Placement.Position, Rotate(Shape.Placement.Rotation, Rise));
	return Shape;
}

FBakedShape FShapeMaker::Cylinder(DetentFix128 Radius, DetentFix128 HalfHeight) const
{
	return Standing("cylinder", Across(Radius), Along(HalfHeight));
}

FBakedShape FShapeMaker::TaperedCylinder(DetentFix128 Bottom, DetentFix128 Top, DetentFix128 HalfHeight) const
{
	return Tapered("tapered_cylinder", Bottom, Top, Along(HalfHeight));
}

FBakedShape FShapeMaker::Cone(DetentFix128 Radius, DetentFix128 HalfHeight) const
{
	return Standing("cone", Across(Radius), Along(HalfHeight));
}

FBakedShape FShapeMaker::Torus(DetentFix128 MajorRadius, DetentFix128 MinorRadius) const
{
	FBakedShape Shape = Primitive("torus", ETurn::Upright);
	Shape.Fields.Number("major_radius", Across(MajorRadius), EQuantity::Length)
		.Number("minor_radius", Multiply(MinorRadius, Least(Across(One), Along(One))), EQuantity::Length);
	return Shape;
}

FBakedShape FShapeMaker::Plane() const
{
	FBakedShape Shape = Primitive("plane", OptionalTurn);
	Shape.Fields.Vector("normal", ToTurnedAxes(OptionalTurn, AxisZ));
	return Shape;
}

FBakedShape FShapeMaker::Hull(const std::vector<DetentVec3>& Points) const
{
	return Cloud("hull", "points", Points);
}

FBakedShape FShapeMaker::Mesh(const FTriangleSoup& Soup) const
{
	// The simulation's front is where (B - A) × (C - A) points. A mirror turns the winding round by itself.
	const bool bKeepsOrder = Placement.IsMirrored();
	std::vector<FJson> Triangles;
	Triangles.reserve(Soup.Triangles.size());
	for (const auto& [A, B, C] : Soup.Triangles)
	{
		Triangles.push_back(
			JsonList({JsonWhole(A), JsonWhole(bKeepsOrder ? B : C), JsonWhole(bKeepsOrder ? C : B)}, ","));
	}
	FBakedShape Shape = Cloud("mesh", "vertices", Soup.Vertices);
	Shape.Fields.Set("triangles", JsonList(Triangles));
	Shape.Sections = Soup.Sections;
	return Shape;
}

FBakedShape FShapeMaker::HeightField(const FHeightGrid& Grid) const
{
	const FPlacement Middle = {{Ratio(Grid.SizeX - 1, 2), Ratio(Grid.SizeY - 1, 2), Zero}};
	FBakedShape Shape = {Placement.Place(Middle).Turned(GetRotation(ETurn::Terrain)), ETurn::Terrain, {}, {}};
	const auto Height = [&](size_t Index)
	{ return JsonNumber(Multiply(Grid.Heights[Index], Placement.Scale.z), EQuantity::Length); };
	Shape.Fields.Text("type", "heightfield")
		.Set("spacing",
			JsonList(
				{JsonNumber(Placement.Scale.x, EQuantity::Length), JsonNumber(Placement.Scale.y, EQuantity::Length)}))
		.Set("heights", GridRows(Grid.SizeX, Grid.SizeY, Height));
	if (!Grid.Holes.empty())
	{
		const auto Hole = [&](size_t Index) { return JsonWhole(Grid.Holes[Index] ? 1 : 0); };
		Shape.Fields.Set("holes", GridRows(Grid.SizeX - 1, Grid.SizeY - 1, Hole));
	}
	return Shape;
}

FBakedShape FShapeMaker::Primitive(const char* Type, ETurn Turn) const
{
	// Each of these shapes is its own mirror image along Y, so a half turn stands in for any mirror.
	return {Placement.Unmirrored().Turned(GetRotation(Turn)), Turn, FJsonFields().Text("type", Type), {}};
}

FBakedShape FShapeMaker::Sized(const char* Type, ETurn Turn, const char* Name, const DetentVec3& Size) const
{
	const DetentVec3 Scaled = Multiply(Size, Stretch);
	FBakedShape Shape = Primitive(Type, Turn);
	Shape.Fields.Vector(
		Name, Turn == ETurn::None ? Scaled : DetentVec3{Scaled.y, Scaled.z, Scaled.x}, EQuantity::Length);
	return Shape;
}

FBakedShape FShapeMaker::Standing(const char* Type, DetentFix128 ScaledRadius, DetentFix128 ScaledHalf) const
{
	FBakedShape Shape = Primitive(Type, ETurn::Upright);
	Shape.Fields.Number("radius", ScaledRadius, EQuantity::Length).Number("half_height", ScaledHalf, EQuantity::Length);
	return Shape;
}

FBakedShape FShapeMaker::Tapered(const char* Type, DetentFix128 Bottom, DetentFix128 Top, DetentFix128 Reach) const
{
	FBakedShape Shape = Primitive(Type, ETurn::Upright);
	Shape.Fields.Number("bottom_radius", Across(Bottom), EQuantity::Length)
		.Number("top_radius", Across(Top), EQuantity::Length)
		.Number("half_height", Reach, EQuantity::Length);
	return Shape;
}

FBakedShape FShapeMaker::Cloud(const char* Type, const char* Name, const std::vector<DetentVec3>& Points) const
{
	std::vector<FJson> Items;
	Items.reserve(Points.size());
	for (const DetentVec3& Point : Points)
	{
		Items.push_back(JsonPoint(ToTurnedAxes(OptionalTurn, Multiply(Point, Placement.Scale))));
	}
	return {Placement.Turned(GetRotation(OptionalTurn)), OptionalTurn,
		FJsonFields().Text("type", Type).Set(Name, JsonList(Items)), {}};
}

DetentFix128 FShapeMaker::Across(DetentFix128 Radius) const
{
	return Multiply(Radius, Least(Stretch.x, Stretch.y));
}

DetentFix128 FShapeMaker::Along(DetentFix128 Height) const
{
	return Multiply(Height, Stretch.z);
}

} // namespace DetentBaking
