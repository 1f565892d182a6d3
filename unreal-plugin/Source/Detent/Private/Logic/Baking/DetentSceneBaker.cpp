#include "Logic/Baking/DetentSceneBaker.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "DetentSurfaceTable.h"
#include "Logic/DetentLastError.h"

namespace DetentBaking
{
namespace
{

template <typename TPart>
void SortById(std::vector<TPart>& Parts)
{
	std::sort(Parts.begin(), Parts.end(),
		[](const TPart& A, const TPart& B) { return A.Id != B.Id ? A.Id < B.Id : A.Name < B.Name; });
}

std::string Indexed(const std::string& List, size_t Index)
{
	return List + "[" + std::to_string(Index) + "]";
}

FJsonFields WithId(const FPart& Part)
{
	return FJsonFields().Whole("user_data", Part.Id).Append(Part.Fields);
}

FJsonFields WithName(const FPart& Part)
{
	return FJsonFields().Text("name", Part.Name).Append(WithId(Part));
}

/** A scene file has a drive on the axes of the joint's first body. */
FJson WriteDrive(const FAngularDrive& Drive, const DetentQuat& JointToBody)
{
	return FJsonFields(Drive.Fields)
		.Vector("torque", Rotate(JointToBody, Drive.Torque), EQuantity::Torque)
		.Vector("velocity", Rotate(JointToBody, Drive.Velocity), EQuantity::Angle)
		.Set("rotation", JsonRotation(Multiply(JointToBody, Multiply(Drive.Rotation, Invert(JointToBody)))))
		.ToJson();
}

class FSceneWriter
{
public:
	explicit FSceneWriter(FSceneParts InParts) : Parts(std::move(InParts)), Surfaces(Parts.Surfaces) {}

	FBakedScene Bake()
	{
		SortAndCheckIds();
		AddImpliedBodies();
		IndexBodies();
		const std::string Text = WriteScene();
		FBakedScene Scene;
		if (Parts.Errors.empty())
		{
			Load(Text, Scene);
		}
		Scene.Errors = std::move(Parts.Errors);
		std::sort(Scene.Errors.begin(), Scene.Errors.end());
		Scene.Errors.erase(std::unique(Scene.Errors.begin(), Scene.Errors.end()), Scene.Errors.end());
		return Scene;
	}

private:
	struct FBodyEntry
	{
		int64_t Index = 0;
		FPlacement Placement;
	};

	void Refuse(const FPart& Part, const std::string& Cause) { Parts.Errors.push_back(Part.Name + ": " + Cause); }

	template <typename TPart>
	void CheckIds(const std::vector<TPart>& List)
	{
		for (const FPart& Part : List)
		{
			if (const auto [Owner, bIsNew] = IdOwners.emplace(Part.Id, Part.Name); !bIsNew)
			{
				Refuse(Part, "has the same id as " + Owner->second + "; rename one of the two components");
			}
		}
	}

	template <typename... TLists>
	void SortAndCheck(TLists&... Lists)
	{
		((SortById(Lists), CheckIds(Lists)), ...);
	}

	void SortAndCheckIds()
	{
		SortAndCheck(Parts.Bodies, Parts.Colliders, Parts.Joints, Parts.Fields, Parts.Characters, Parts.Vehicles,
			Parts.Wheels, Parts.Ragdolls);
		for (const FRagdollPart& Ragdoll : Parts.Ragdolls)
		{
			CheckIds(Ragdoll.Bones);
			CheckIds(Ragdoll.Clips);
		}
	}

	int64_t AddStaticBody(const FPart& Owner)
	{
		Parts.Bodies.push_back({{Owner.Id, Owner.Name, Owner.Placement, FJsonFields().Text("type", "static")}, {}});
		return Owner.Id;
	}

	void AddImpliedBodies()
	{
		for (FColliderPart& Collider : Parts.Colliders)
		{
			Collider.Body = Collider.Body != 0 ? Collider.Body : AddStaticBody(Collider);
			CollidersOfBodies[Collider.Body].push_back(&Collider);
		}
		for (FJointPart& Joint : Parts.Joints)
		{
			if (Joint.Bodies[0] == Joint.Bodies[1])
			{
				Refuse(Joint,
					Joint.Bodies[0] == 0 ? "joins no body; attach it to one, or set its Body"
										 : "joins a body to itself");
				continue;
			}
			for (int64_t& Body : Joint.Bodies)
			{
				Body = Body != 0 ? Body : AddStaticBody(Joint);
			}
		}
		SortById(Parts.Bodies);
	}

	template <typename TPart>
	void IndexEach(const std::vector<TPart>& List)
	{
		for (const FPart& Part : List)
		{
			BodyEntries.emplace(Part.Id, FBodyEntry{static_cast<int64_t>(BodyEntries.size()), Part.Placement});
		}
	}

	void IndexBodies()
	{
		IndexEach(Parts.Bodies);
		for (const FColliderPart& Collider : Parts.Colliders)
		{
			if (!BodyEntries.contains(Collider.Body))
			{
				Refuse(Collider, "is attached to a character, or to a body that is not baked with it");
			}
		}
		IndexEach(Parts.Characters);
		for (const FRagdollPart& Ragdoll : Parts.Ragdolls)
		{
			IndexEach(Ragdoll.Bones);
		}
	}

	FBodyEntry FindBody(const FPart& Asker, int64_t Id)
	{
		const auto Found = BodyEntries.find(Id);
		if (Found != BodyEntries.end())
		{
			return Found->second;
		}
		if (Id != 0)
		{
			Refuse(Asker, "names a body or a bone that is not baked with it");
		}
		return {};
	}

	/** Writes a list with one item a line, and notes whose each place is. */
	template <typename TPart, typename TWrite>
	FJson WriteList(const std::string& Place, const std::vector<TPart>& List, TWrite Write)
	{
		std::vector<FJson> Items;
		for (const TPart& Part : List)
		{
			const std::string ItemPlace = Indexed(Place, Items.size());
			Owners[ItemPlace] = Part.Name;
			Items.push_back(Write(Part, ItemPlace).ToJson());
		}
		return JsonList(Items, ",\n");
	}

	template <typename TPart>
	void WriteSection(FJsonFields& Scene, const char* Name, const std::vector<TPart>& List,
		FJsonFields (FSceneWriter::*Write)(const TPart&, const std::string&))
	{
		Scene.Set(Name,
			WriteList(
				Name, List, [&](const TPart& Part, const std::string& Place) { return (this->*Write)(Part, Place); }));
	}

	void WriteSurfaces(FJsonFields& Scene, const char* Name, const std::vector<FSurfaceTable::FEntry>& Entries)
	{
		std::vector<FJson> Items;
		for (const FSurfaceTable::FEntry& Entry : Entries)
		{
			Owners[Indexed(Name, Items.size())] = Entry.Surface;
			Items.push_back(Entry.Json);
		}
		Scene.Set(Name, JsonList(Items, ",\n"));
	}

	std::string WriteScene()
	{
		FJsonFields Scene;
		Scene.Text("format", "detent-scene").Whole("version", 1).Set("config", Parts.Settings.Fields.ToJson());
		Owners["config"] = Parts.Settings.Name;
		WriteSection(Scene, "bodies", Parts.Bodies, &FSceneWriter::WriteBody);
		Scene.Set("characters",
			WriteList("characters", Parts.Characters,
				[](const FPart& Part, const std::string&) { return WithName(Part).Pose(Part.Placement); }));
		WriteSection(Scene, "ragdolls", Parts.Ragdolls, &FSceneWriter::WriteRagdoll);
		WriteSection(Scene, "joints", Parts.Joints, &FSceneWriter::WriteJoint);
		WriteSection(Scene, "fields", Parts.Fields, &FSceneWriter::WriteField);
		WriteSection(Scene, "vehicles", Parts.Vehicles, &FSceneWriter::WriteVehicle);
		Scene.Set("clips", JsonList(Clips, ",\n")).Set("ignored", WriteIgnored());
		WriteSurfaces(Scene, "materials", Surfaces.GetMaterials());
		WriteSurfaces(Scene, "material_pairs", Surfaces.GetPairs(Parts.Errors));
		return Scene.ToJson(",\n").Text + "\n";
	}

	FJson WriteCollider(const FColliderPart& Collider, const FBakedShape& Shape, const FPlacement& Body)
	{
		FJsonFields Fields = WithId(Collider).Pose(Shape.Placement.SeenFrom(Body));
		if (!Collider.Surface.empty())
		{
			Fields.Set("material", Surfaces.Use(Collider.Surface, Shape.Turn));
		}
		FJsonFields ShapeFields = Shape.Fields;
		if (!Collider.SectionSurfaces.empty() && !Shape.Sections.empty())
		{
			std::vector<FJson> Materials;
			for (const uint16_t Section : Shape.Sections)
			{
				const bool bIsListed = Section < Collider.SectionSurfaces.size();
				Materials.push_back(Surfaces.Use(bIsListed ? Collider.SectionSurfaces[Section] : "", Shape.Turn));
			}
			ShapeFields.Set("materials", JsonList(Materials, ","));
		}
		return Fields.Set("shape", ShapeFields.ToJson()).ToJson();
	}

	FJsonFields WriteBody(const FBodyPart& Body, const std::string& Place)
	{
		std::vector<FJson> Colliders;
		for (const FColliderPart* Collider : CollidersOfBodies[Body.Id])
		{
			for (const FBakedShape& Shape : Collider->Shapes)
			{
				Owners[Indexed(Place + ".colliders", Colliders.size())] = Collider->Name;
				Colliders.push_back(WriteCollider(*Collider, Shape, Body.Placement));
			}
		}
		return WithName(Body).Pose(Body.Placement).Set("colliders", JsonList(Colliders, ",\n  "));
	}

	FJson WriteIgnored()
	{
		std::set<std::pair<int64_t, int64_t>> Pairs;
		for (const FBodyPart& Body : Parts.Bodies)
		{
			for (const int64_t Other : Body.IgnoredBodies)
			{
				if (Other != Body.Id)
				{
					Pairs.insert(std::minmax(FindBody(Body, Body.Id).Index, FindBody(Body, Other).Index));
				}
			}
		}
		std::vector<FJson> Items;
		Items.reserve(Pairs.size());
		for (const auto& [First, Second] : Pairs)
		{
			Items.push_back(JsonList({JsonWhole(First), JsonWhole(Second)}));
		}
		return JsonList(Items);
	}

	FJsonFields WriteJoint(const FJointPart& Joint, const std::string& /*Place*/)
	{
		std::vector<FJson> Indices;
		std::vector<FJson> Anchors;
		std::vector<FJson> Axes;
		FJsonFields Fields = WithId(Joint);
		for (size_t Side = 0; Side < 2; ++Side)
		{
			const FBodyEntry Body = FindBody(Joint, Joint.Bodies[Side]);
			const DetentQuat Back = Invert(Body.Placement.Rotation);
			Indices.push_back(JsonWhole(Body.Index));
			Anchors.push_back(JsonPoint(FPlacement{Joint.Anchors[Side]}.SeenFrom(Body.Placement).Position));
			Axes.push_back(JsonDirection(Rotate(Back, Joint.Axes[Side])));
			if (Side == 0 && Joint.SecondaryAxis)
			{
				Fields.Set("secondary_axis", JsonDirection(Rotate(Back, *Joint.SecondaryAxis)));
			}
		}
		if (Joint.Drive)
		{
			const FPlacement First = FindBody(Joint, Joint.Bodies[0]).Placement;
			Fields.Set("rotation_motor", WriteDrive(*Joint.Drive, Joint.Placement.SeenFrom(First).Rotation));
		}
		return Fields.Set("bodies", JsonList(Indices)).Set("anchors", JsonList(Anchors)).Set("axes", JsonList(Axes));
	}

	FJsonFields WriteField(const FFieldPart& Field, const std::string& /*Place*/)
	{
		FJsonFields Fields = WithId(Field).Pose(Field.Placement);
		std::vector<FJson> Indices;
		for (const int64_t Body : std::set<int64_t>(Field.Bodies.begin(), Field.Bodies.end()))
		{
			Indices.push_back(JsonWhole(FindBody(Field, Body).Index));
		}
		return Indices.empty() ? Fields : Fields.Set("bodies", JsonList(Indices));
	}

	FJson WriteAxles(const FVehiclePart& Vehicle, const std::vector<FWheelPart>& Wheels)
	{
		std::vector<std::vector<FJson>> Members(Vehicle.Axles.size());
		for (size_t Index = 0; Index < Wheels.size(); ++Index)
		{
			const int32_t Axle = Wheels[Index].Axle;
			if (Axle >= static_cast<int32_t>(Members.size()))
			{
				Refuse(Wheels[Index], "is on axle " + std::to_string(Axle) + ", which its vehicle lacks");
			}
			else if (Axle >= 0)
			{
				Members[static_cast<size_t>(Axle)].push_back(JsonWhole(static_cast<int64_t>(Index)));
			}
		}
		std::vector<FJson> Axles;
		for (size_t Axle = 0; Axle < Members.size(); ++Axle)
		{
			if (Members[Axle].size() != 2)
			{
				Refuse(Vehicle,
					"axle " + std::to_string(Axle) + " needs 2 wheels, but has " +
						std::to_string(Members[Axle].size()));
			}
			Axles.push_back(FJsonFields(Vehicle.Axles[Axle]).Set("wheels", JsonList(Members[Axle])).ToJson());
		}
		return JsonList(Axles);
	}

	FJsonFields WriteVehicle(const FVehiclePart& Vehicle, const std::string& Place)
	{
		const FBodyEntry Chassis = FindBody(Vehicle, Vehicle.Chassis);
		std::vector<FWheelPart> Wheels;
		std::copy_if(Parts.Wheels.begin(), Parts.Wheels.end(), std::back_inserter(Wheels),
			[&](const FWheelPart& Wheel) { return Wheel.Vehicle == Vehicle.Id; });
		if (Vehicle.Chassis == 0 || Wheels.empty())
		{
			Refuse(Vehicle, "must be attached to a body, and have wheels attached to it");
		}
		const auto WriteWheel = [&](const FWheelPart& Wheel, const std::string&)
		{
			const FPlacement Local = Wheel.Placement.SeenFrom(Chassis.Placement);
			return FJsonFields(Wheel.Fields).Set("position", JsonPoint(Local.Position));
		};
		const DetentQuat Heading = Vehicle.Placement.Unmirrored().SeenFrom(Chassis.Placement).Rotation;
		return WithId(Vehicle)
			.Whole("chassis", Chassis.Index)
			.Set("forward", JsonDirection(Rotate(Heading, AxisX)))
			.Set("up", JsonDirection(Rotate(Heading, AxisZ)))
			.Set("wheels", WriteList(Place + ".wheels", Wheels, WriteWheel))
			.Set("axles", WriteAxles(Vehicle, Wheels));
	}

	void WriteClip(const FRagdollPart& Ragdoll, const FClipPart& Clip)
	{
		std::vector<FJson> Keyframes;
		for (const FClipPart::FKey& Key : Clip.Keys)
		{
			for (size_t Bone = 0; Bone < Key.Bones.size(); ++Bone)
			{
				const int32_t Parent = Ragdoll.Bones[Bone].Parent;
				const FPlacement Local =
					Key.Bones[Bone].SeenFrom(Parent < 0 ? Ragdoll.Placement : Key.Bones[static_cast<size_t>(Parent)]);
				FJsonFields Fields;
				Fields.Whole("bone", static_cast<int64_t>(Bone)).Number("time", Key.Time);
				Keyframes.push_back(
					(Parent < 0 ? Fields.Pose(Local) : Fields.Set("rotation", JsonRotation(Local.Rotation))).ToJson());
			}
		}
		Owners[Indexed("clips", Clips.size())] = Clip.Name;
		Clips.push_back(WithId(Clip)
							.Whole("ragdoll", &Ragdoll - Parts.Ragdolls.data())
							.Set("keyframes", JsonList(Keyframes))
							.ToJson());
	}

	FJsonFields WriteRagdoll(const FRagdollPart& Ragdoll, const std::string& Place)
	{
		std::vector<FJson> Layers;
		for (const FClipPart& Clip : Ragdoll.Clips)
		{
			if (Clip.bPlaysAtStart)
			{
				Layers.push_back(FJsonFields().Whole("clip", static_cast<int64_t>(Clips.size())).ToJson());
			}
			WriteClip(Ragdoll, Clip);
		}
		const auto WriteBone = [&](const FBonePart& Bone, const std::string&)
		{
			FJsonFields Fields = WithId(Bone);
			const FPlacement* Frame = &Ragdoll.Placement;
			if (Bone.Parent >= 0)
			{
				Fields.Whole("parent", Bone.Parent);
				Frame = &Ragdoll.Bones[static_cast<size_t>(Bone.Parent)].Placement;
			}
			return Fields.Pose(Bone.Placement.SeenFrom(*Frame))
				.Set("collider", WriteCollider(Bone.Collider, Bone.Collider.Shapes.front(), Bone.Placement));
		};
		return WithName(Ragdoll)
			.Pose(Ragdoll.Placement)
			.Set("layers", JsonList(Layers))
			.Set("bones", WriteList(Place + ".bones", Ragdoll.Bones, WriteBone));
	}

	/** Turns "bodies[3].colliders[0].density: cause (line 5, column 9)" into "name: density: cause". */
	[[nodiscard]] std::string NameTheOwner(std::string Message) const
	{
		Message = Message.substr(0, Message.rfind(" (line "));
		const char* Units = " (in m, kg, s and radians)";
		for (size_t End = Message.find(':'); End != std::string::npos && End > 0; End = Message.rfind('.', End - 1))
		{
			if (const auto Owner = Owners.find(Message.substr(0, End)); Owner != Owners.end())
			{
				return Owner->second + (Message[End] == '.' ? ": " : ":") + Message.substr(End + 1) + Units;
			}
		}
		return Parts.Settings.Name + ": " + Message + Units;
	}

	void Load(const std::string& Text, FBakedScene& Scene)
	{
		DetentSceneFile File = {};
		if (detent_scene_file_create(reinterpret_cast<const uint8_t*>(Text.data()), Text.size(), &File) !=
			DETENT_STATUS_OK)
		{
			Parts.Errors.push_back(NameTheOwner(DetentLastError::GetCause()));
			return;
		}
		detent_scene_file_get_hash(File, &Scene.Hash);
		detent_scene_file_destroy(File);
		Scene.Text = Text;
	}

	FSceneParts Parts;
	FSurfaceTable Surfaces;
	std::map<int64_t, std::string> IdOwners;
	std::map<int64_t, FBodyEntry> BodyEntries;
	std::map<int64_t, std::vector<const FColliderPart*>> CollidersOfBodies;
	/** The name of the part at each place of the file. */
	std::map<std::string, std::string> Owners;
	std::vector<FJson> Clips;
};

} // namespace

FBakedScene BakeScene(FSceneParts Parts)
{
	return FSceneWriter(std::move(Parts)).Bake();
}

} // namespace DetentBaking
