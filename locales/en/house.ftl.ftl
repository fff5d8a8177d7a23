team-result = Caught: { $caught }. The goal was { $goal }.
