using System;

class Hanoi {
    static void Move(int n, char source, char target, char spare) {
        if (n == 0) return;
        Move(n - 1, source, spare, target);
        Console.WriteLine($"{source} -> {target}");
        Move(n - 1, spare, target, source);
    }

    static void Main() {
        int n = int.Parse(Console.ReadLine());
        Move(n, 'A', 'C', 'B');
    }
}
