package org.dolanan.game.popstar.internal.plan;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The boards that wait at one depth, as a heap with the least promising on top. */
final class Layer {
    private long[] heap = new long[4];
    private int size;

    int size() {
        return size;
    }

    int leastPromise() {
        return (int) (heap[0] >> Integer.SIZE);
    }

    int leastSlot() {
        return (int) heap[0];
    }

    void add(int promise, int slot) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size);
        }
        long entry = (long) promise << Integer.SIZE | slot;
        int at = size++;
        for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
    }

    void replaceLeast(int promise, int slot) {
        long entry = (long) promise << Integer.SIZE | slot;
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= entry) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = entry;
    }

    int[] slots() {
        int[] slots = new int[size];
        Arrays.setAll(slots, index -> (int) heap[index]);
        return slots;
    }

    /** Empties the layer, and gives its slots in no order. */
    int[] drain() {
        int[] slots = slots();
        heap = new long[4];
        size = 0;
        return slots;
    }

    /** Slots with the greatest value first. Each value is asked for once, in the order of the slots. */
    static int[] ranked(int[] slots, IntUnaryOperator valueOfSlot) {
        long[] entries = new long[slots.length];
        for (int index = 0; index < slots.length; index++) {
            entries[index] = (long) valueOfSlot.applyAsInt(slots[index]) << Integer.SIZE | slots[index];
        }
        Arrays.sort(entries);
        int[] ranked = new int[slots.length];
        Arrays.setAll(ranked, index -> (int) entries[entries.length - 1 - index]);
        return ranked;
    }
}
