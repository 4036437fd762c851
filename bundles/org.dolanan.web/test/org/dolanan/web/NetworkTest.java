package org.dolanan.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;

class NetworkTest {
    @Test
    void aPublicAddressIsNeverTheFirstOffered() throws Exception {
        Network open = new Network(InetAddress.getByName("203.0.113.7"), "wan");
        Network home = new Network(InetAddress.getByName("192.168.1.7"), "wifi");
        Network alone = new Network(InetAddress.getLoopbackAddress(), "");

        assertThat(Network.inOrder(List.of(open))).containsExactly(alone, open);
        assertThat(Network.inOrder(List.of(open, home))).containsExactly(home, alone, open);
    }
}
