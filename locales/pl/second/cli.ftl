cli-help-second-lang = Drugi język, który znajdzie się obok pierwszego na karcie pracy.
