home-aquarium = Moje akvárium
