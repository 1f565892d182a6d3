#include "Logic/Running/DetentViewLedger.h"

#include "Logic/Running/DetentLists.h"

#include <algorithm>
#include <iterator>

void FDetentViewLedger::Update(DetentWorld World)
{
	Previous.swap(Current);
	DetentLists::Read(Current, detent_world_get_instances, World);
	Added.clear();
	Removed.clear();
	std::set_difference(Current.begin(), Current.end(), Previous.begin(), Previous.end(), std::back_inserter(Added));
	std::set_difference(Previous.begin(), Previous.end(), Current.begin(), Current.end(), std::back_inserter(Removed));
}
