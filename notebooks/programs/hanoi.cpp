#include <iostream>

void hanoi(int n, char source, char target, char spare) {
    if (n == 0) return;
    hanoi(n - 1, source, spare, target);
    std::cout << source << " -> " << target << '\n';
    hanoi(n - 1, spare, target, source);
}

int main() {
    int n = 0;
    std::cin >> n;
    hanoi(n, 'A', 'C', 'B');
}
