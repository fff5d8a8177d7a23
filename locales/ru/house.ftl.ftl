team-result = Поймано: { $caught }. Нужно было { $goal }.
