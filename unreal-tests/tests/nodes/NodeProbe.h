// Calls a node with something sound on each pin, in a world that has one of everything.

#pragma once

#include "NodeLevel.h"

#include <set>
#include <string>

namespace NodeTests
{
class FNodeProbe
{
public:
	template <typename TResult, typename... TPins>
	void Run(const char* Function, TResult (*Node)(TPins...))
	{
		Furnish();
		Node(Get(static_cast<std::remove_cvref_t<TPins>*>(nullptr))...);
		Judge(Function);
	}

	std::set<std::string> Called;
	std::set<std::string> Succeeded;

private:
	void Furnish();
	void FurnishWorld();
	void Judge(const char* Function);

	/** The value for a pin of this type. */
	template <typename T>
	static T& Get(T* /*Type*/ = nullptr)
	{
		static T Value{};
		return Value;
	}

	FNodeLevel Scene;
};
} // namespace NodeTests
