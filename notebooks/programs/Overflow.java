import java.math.BigInteger;

public class Overflow {
    public static void main(String[] args) {
        long count = 0;
        BigInteger exact = BigInteger.ZERO;
        for (int n = 1; n <= 64; n++) {
            count = 2 * count + 1;
            exact = exact.shiftLeft(1).add(BigInteger.ONE);
            System.out.println(n + " " + count + " " + exact);
        }
    }
}
