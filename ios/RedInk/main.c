// Hands the process to the Rust library, which starts UIKit itself.

void red_ink_main(void);

int main(void) {
    red_ink_main();
    return 0;
}
