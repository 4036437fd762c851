package org.dolanan.mods;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.store.JsonFile;

/**
 * The content of {@code mods/installed.json}. Replacing that file is the one step that installs or removes anything,
 * so a kill leaves the old state or the new.
 *
 * @param previous the versions that a rollback returns to
 * @param crashed those of the disabled plug-ins that were left off because the process ended inside them
 */
record InstalledList(
        Map<String, Release> current,
        Map<String, Release> previous,
        Set<String> disabled,
        Set<String> crashed,
        List<String> sites) {
    private static final int FORMAT = 1;

    static InstalledList empty() {
        return new InstalledList(new TreeMap<>(), new TreeMap<>(), new TreeSet<>(), new TreeSet<>(), new ArrayList<>());
    }

    /** A copy that the caller may change. */
    static InstalledList read(Path file) {
        InstalledList list = empty();
        if (Files.exists(file)) {
            JsonFile json = JsonFile.read(file, FORMAT);
            json.objects("installed").stream()
                    .map(Release::of)
                    .forEach(release -> list.current.put(release.id(), release));
            json.objects("previous").stream()
                    .map(Release::of)
                    .forEach(release -> list.previous.put(release.id(), release));
            list.disabled.addAll(json.strings("disabled"));
            list.crashed.addAll(json.strings("crashed"));
            list.sites.addAll(json.strings("sites"));
        }
        return list;
    }

    static boolean isNewer(Path file) {
        try {
            return JsonFile.read(file, Integer.MAX_VALUE).number("format") > FORMAT;
        } catch (BadInputException unreadable) {
            return false;
        }
    }

    void write(Path file) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("installed", current.values().stream().map(Release::fields).toList());
        fields.put("previous", previous.values().stream().map(Release::fields).toList());
        fields.put("disabled", disabled);
        fields.put("crashed", crashed);
        fields.put("sites", sites);
        JsonFile.write(file, FORMAT, fields);
    }

    InstalledList withNothingInstalled() {
        return new InstalledList(new TreeMap<>(), previous, disabled, crashed, sites);
    }

    void enable(String id) {
        disabled.remove(id);
        crashed.remove(id);
    }
}
