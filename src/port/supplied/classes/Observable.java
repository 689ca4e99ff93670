package java.util;

/** Something that tells its observers when it has changed. */
public class Observable {
    private final List<Observer> observers = new ArrayList<>();
    private boolean isChanged;

    public void addObserver(Observer observer) {
        if (!observers.contains(Objects.requireNonNull(observer))) {
            observers.add(observer);
        }
    }

    public void deleteObserver(Observer observer) { observers.remove(observer); }

    public void deleteObservers() { observers.clear(); }

    public int countObservers() { return observers.size(); }

    public boolean hasChanged() { return isChanged; }

    protected void setChanged() { isChanged = true; }

    protected void clearChanged() { isChanged = false; }

    public void notifyObservers() { notifyObservers(null); }

    /** The observer that was added last is told first. */
    public void notifyObservers(Object argument) {
        if (!isChanged) {
            return;
        }
        List<Observer> waiting = new ArrayList<>(observers);
        Collections.reverse(waiting);
        isChanged = false;
        for (Observer observer : waiting) {
            observer.update(this, argument);
        }
    }
}
