#pragma once

#include "CoreMinimal.h"

class FDetentNodeCall;
class UScriptStruct;
struct FFrame;

/** The wildcard pin of a node with a custom thunk, which any struct may be wired to. Errors go to the node's call. */
class DETENT_API FDetentStructPin
{
public:
	/** Takes the next argument, as the P_GET macros do. */
	explicit FDetentStructPin(FFrame& Stack);

	/** Both are null if what is wired is no struct. */
	const UScriptStruct* GetStruct() const { return Struct; }
	const void* GetValue() const { return Value; }

	/** Its struct as bytes, or none if that is refused. */
	TArray<uint8> ToBytes(FDetentNodeCall& Call) const;

	/** Sets its struct from bytes. If there are none, or the call has failed, it gets its defaults and gives false. */
	bool FromBytes(FDetentNodeCall& Call, const TArray<uint8>& Bytes) const;

	/** How many bytes its struct takes as an input, or 0 if it cannot be one. */
	int32 GetFixedSize(FDetentNodeCall& Call) const;

private:
	const UScriptStruct* Struct = nullptr;
	void* Value = nullptr;
};
