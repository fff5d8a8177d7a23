team-result = Зловлено: { $caught }. Треба було { $goal }.
