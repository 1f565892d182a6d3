#pragma once

#include "Templates/UnrealTemplate.h"

#include <optional>

template <typename T>
class TOptional
{
public:
	TOptional() = default;
	TOptional(const T& InValue) : Value(InValue) {}
	TOptional(T&& InValue) : Value(std::move(InValue)) {}

	bool IsSet() const { return Value.has_value(); }
	explicit operator bool() const { return IsSet(); }
	void Reset() { Value.reset(); }
	const T& Get(const T& DefaultValue) const { return IsSet() ? *Value : DefaultValue; }
	T& GetValue() { return Value.value(); }
	const T& GetValue() const { return Value.value(); }
	T& operator*() { return GetValue(); }
	const T& operator*() const { return GetValue(); }
	T* operator->() { return &GetValue(); }
	const T* operator->() const { return &GetValue(); }

	template <typename... TArgs>
	T& Emplace(TArgs&&... Args)
	{
		return Value.emplace(Forward<TArgs>(Args)...);
	}

private:
	std::optional<T> Value;
};
