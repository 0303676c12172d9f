# An Xbox 360 pad, made with uinput, since QEMU has no pad and the card has no Python. It sends each
# line of the FIFO that it is given, "TYPE CODE VALUE", as an event.
use strict;
use warnings;

my ($SET_EVBIT, $SET_KEYBIT, $SET_ABSBIT, $CREATE) = (0x40045564, 0x40045565, 0x40045567, 0x5501);
my %reach = (0 => 32767, 1 => 32767, 16 => 1, 17 => 1);
my @most = map { $reach{$_} // 0 } 0 .. 63;

open my $pad, '+<', '/dev/uinput' or die $!;
ioctl $pad, $SET_EVBIT, $_ + 0 for 1, 3;
ioctl $pad, $SET_KEYBIT, $_ + 0 for 304, 305, 307, 308, 310, 311, 314 .. 318;
ioctl $pad, $SET_ABSBIT, $_ + 0 for keys %reach;
syswrite $pad, pack 'Z80 S4 L l256', 'Microsoft X-Box 360 pad', 3, 0x45e, 0x28e, 0x114, 0,
	@most, map { -$_ } @most;
ioctl $pad, $CREATE, 0 or die $!;

open my $events, '+<', $ARGV[0] or die $!;
while (<$events>) {
	syswrite $pad, pack 'x16 S S l x24', split;
}
