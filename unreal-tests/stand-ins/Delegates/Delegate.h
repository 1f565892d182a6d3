#pragma once

#include "Containers/UnrealString.h"
#include "Templates/Function.h"
#include "UObject/WeakObjectPtr.h"

class FDelegateHandle
{
public:
	enum EGenerateNewHandleType
	{
		GenerateNewHandle
	};

	FDelegateHandle() = default;
	explicit FDelegateHandle(EGenerateNewHandleType Type);

	bool IsValid() const { return Id != 0; }
	void Reset() { Id = 0; }
	bool operator==(const FDelegateHandle& Other) const = default;

private:
	uint64 Id = 0;
};

template <typename Signature>
class TMulticastDelegate;

template <typename... TArgs>
class TMulticastDelegate<void(TArgs...)>
{
public:
	template <typename TFunctor>
	FDelegateHandle AddLambda(TFunctor Functor)
	{
		return AddBinding(nullptr, Functor);
	}

	FDelegateHandle AddStatic(void (*Function)(TArgs...)) { return AddBinding(nullptr, Function); }

	template <typename TUser, typename TMethod>
	FDelegateHandle AddRaw(TUser* User, TMethod Method)
	{
		return AddBinding(User, [User, Method](TArgs... Args) { (User->*Method)(Args...); });
	}

	template <typename TUser, typename TMethod>
	FDelegateHandle AddUObject(TUser* User, TMethod Method)
	{
		return AddBinding(User,
			[Weak = TWeakObjectPtr<TUser>(User), Method](TArgs... Args)
			{
				if (Weak.IsValid())
				{
					(Weak.Get()->*Method)(Args...);
				}
			});
	}

	bool Remove(FDelegateHandle Handle)
	{
		return Bindings.RemoveAll([Handle](const FBinding& Binding) { return Binding.Handle == Handle; }) > 0;
	}

	int32 RemoveAll(const void* User)
	{
		return Bindings.RemoveAll([User](const FBinding& Binding) { return Binding.User == User; });
	}

	bool IsBound() const { return !Bindings.IsEmpty(); }
	void Clear() { Bindings.Reset(); }

	/** The last to be bound is called first, as in the engine. */
	void Broadcast(TArgs... Args) const
	{
		for (const FBinding& Binding : TArray<FBinding>(Bindings))
		{
			Binding.Function(Args...);
		}
	}

private:
	struct FBinding
	{
		const void* User;
		FDelegateHandle Handle;
		TFunction<void(TArgs...)> Function;
	};

	FDelegateHandle AddBinding(const void* User, const TFunction<void(TArgs...)>& Function)
	{
		const FDelegateHandle Handle(FDelegateHandle::GenerateNewHandle);
		Bindings.Insert({User, Handle, Function}, 0);
		return Handle;
	}

	TArray<FBinding> Bindings;
};

using FSimpleMulticastDelegate = TMulticastDelegate<void()>;

namespace StandIn
{
/** Whether "&UClass::Method" names a UFUNCTION of the object, which a dynamic delegate needs. */
bool IsUFunction(const UObject* Object, const char* Method);

template <typename... TArgs>
class TDynamicMulticast
{
public:
	template <typename TUser>
	void StandInAdd(TUser* User, void (std::type_identity_t<TUser>::*Method)(TArgs...), const char* Name)
	{
		check(IsUFunction(User, Name));
		check(!Bindings.ContainsByPredicate(Matches(User, Name)));
		Bindings.Add({User, Name, [User, Method](TArgs... Args) { (User->*Method)(Args...); }});
	}

	void StandInRemove(const UObject* User, const char* Name) { Bindings.RemoveAll(Matches(User, Name)); }

	/** What binding an event in a Blueprint does, for tests. */
	void StandInBind(const UObject* User, const TFunction<void(TArgs...)>& Graph) { Bindings.Add({User, "", Graph}); }

	bool IsBound() const { return !Bindings.IsEmpty(); }
	void Clear() { Bindings.Reset(); }

	void Broadcast(TArgs... Args) const
	{
		for (const FBinding& Binding : TArray<FBinding>(Bindings))
		{
			if (Binding.User.Get() != nullptr)
			{
				Binding.Function(Args...);
			}
		}
	}

private:
	struct FBinding
	{
		FWeakObjectPtr User;
		FString Name;
		TFunction<void(TArgs...)> Function;
	};

	static auto Matches(const UObject* User, const char* Name)
	{
		return [User, Name](const FBinding& Binding) { return Binding.User.Get() == User && Binding.Name == Name; };
	}

	TArray<FBinding> Bindings;
};
} // namespace StandIn

#define AddDynamic(User, Method) StandInAdd(User, Method, #Method)
#define RemoveDynamic(User, Method) StandInRemove(User, #Method)

#define DECLARE_MULTICAST_DELEGATE(Name) using Name = TMulticastDelegate<void()>;
#define DECLARE_MULTICAST_DELEGATE_OneParam(Name, Type1) using Name = TMulticastDelegate<void(Type1)>;
#define DECLARE_MULTICAST_DELEGATE_TwoParams(Name, Type1, Type2) using Name = TMulticastDelegate<void(Type1, Type2)>;

#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) \
	class Name : public StandIn::TDynamicMulticast<> \
	{ \
	};
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, Type1, Name1) \
	class Name : public StandIn::TDynamicMulticast<Type1> \
	{ \
	};
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, Type1, Name1, Type2, Name2) \
	class Name : public StandIn::TDynamicMulticast<Type1, Type2> \
	{ \
	};
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, Type1, Name1, Type2, Name2, Type3, Name3) \
	class Name : public StandIn::TDynamicMulticast<Type1, Type2, Type3> \
	{ \
	};
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(Name, Type1, Name1, Type2, Name2, Type3, Name3, Type4, Name4) \
	class Name : public StandIn::TDynamicMulticast<Type1, Type2, Type3, Type4> \
	{ \
	};
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FiveParams( \
	Name, Type1, Name1, Type2, Name2, Type3, Name3, Type4, Name4, Type5, Name5) \
	class Name : public StandIn::TDynamicMulticast<Type1, Type2, Type3, Type4, Type5> \
	{ \
	};
