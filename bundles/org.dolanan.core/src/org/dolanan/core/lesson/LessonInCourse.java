package org.dolanan.core.lesson;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.CourseEntry;
import org.dolanan.core.store.UserSettings;
import org.dolanan.core.variant.ProblemsException;

/**
 * One lesson of an installed course, ready to play.
 *
 * @param number from 1
 */
public record LessonInCourse(CourseEntry entry, Course course, int number, Exercise exercise) {
    /**
     * A course's lesson. This runs plug-in code.
     *
     * @param number or 0 for the first that has not been done
     * @throws BadInputException if the lesson does not work
     */
    public static LessonInCourse of(Host host, CourseEntry entry, int number) {
        Course course = entry.read();
        if (!course.problems().isEmpty()) {
            throw new ProblemsException(course.problems());
        }
        Set<Integer> done = done(host.settings(), entry);
        int count = course.lessons().size();
        int chosen = number > 0
                ? Math.min(number, count)
                : IntStream.rangeClosed(1, count)
                        .filter(each -> !done.contains(each))
                        .findFirst()
                        .orElse(1);
        return new LessonInCourse(
                entry, course, chosen, course.lessons().get(chosen - 1).begin(host.catalog()));
    }

    /** The numbers of a course's lessons that the user has done. */
    public static Set<Integer> done(UserSettings settings, CourseEntry entry) {
        return settings.under(prefix(entry)).keySet().stream()
                .filter(key -> key.matches("\\d{1,3}"))
                .map(Integer::valueOf)
                .collect(Collectors.toSet());
    }

    private static String prefix(CourseEntry entry) {
        return "lesson/" + entry.id() + "/";
    }

    public void markDone(UserSettings settings) {
        settings.put(Map.of(prefix(entry) + number, "done"));
    }

    public boolean isLast() {
        return number == course.lessons().size();
    }
}
